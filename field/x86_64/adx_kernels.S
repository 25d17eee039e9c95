// The kernels of kernels.hpp and assembly_fields.hpp on MULX, ADCX and ADOX, for 1 to 10 words.
//
// None branches on its numbers. Each is expanded by the macros below from a list of n registers that hold a
// whole number. The list rotates by one for each row of a product.

#include "core/assembly.inc"

#define REGISTERS_1 %r9
#define REGISTERS_2 REGISTERS_1, %r10
#define REGISTERS_3 REGISTERS_2, %r11
#define REGISTERS_4 REGISTERS_3, %r8
#define REGISTERS_5 REGISTERS_4, %rbx
#define REGISTERS_6 REGISTERS_5, %rbp
#define REGISTERS_7 REGISTERS_6, %r12
#define REGISTERS_8 REGISTERS_7, %r13
#define REGISTERS_9 REGISTERS_8, %r14
#define REGISTERS_10 REGISTERS_9, %r15

// ---- Calling conventions
//
// The kernels are written for System V: arguments in %rdi, %rsi, %rdx and %rcx, and a few variables in the
// red zone below %rsp. Windows has no red zone, so there those lie above the kernel's frame.

#ifdef _WIN32
#define RED_ZONE_SIZE 88
#define IN_RED_ZONE(depth) (8 * frame_words + RED_ZONE_SIZE - (depth))
#else
#define RED_ZONE_SIZE 0
#define IN_RED_ZONE(depth) (-(depth))
#endif
#define SPARE_POINTER IN_RED_ZONE(56)(%rsp)
#define QUOTIENT IN_RED_ZONE(64)(%rsp)
#define CARRY IN_RED_ZONE(65)(%rsp)

// The callee-saved registers among the first `count` of that list go to the red zone and back.
.macro preserve action, count
  .set place, 5
  .irp register, %rbx, %rbp, %r12, %r13, %r14, %r15
    .if place <= \count
      \action \register, IN_RED_ZONE(8 * (place - 4))
    .endif
    .set place, place + 1
  .endr
#ifdef _WIN32
  \action %rdi, IN_RED_ZONE(80)
  \action %rsi, IN_RED_ZONE(88)
#endif
.endm
.macro save register, offset
  mov \register, \offset(%rsp)
#ifdef _WIN32
  .seh_savereg \register, \offset
#else
  .cfi_rel_offset \register, \offset
#endif
.endm
.macro restore register, offset
  mov \offset(%rsp), \register
#ifndef _WIN32
  .cfi_restore \register
#endif
.endm

// `frame` is in words. A kernel that has a fallback first tests the flag of adx_switch.hpp.
.macro begin name, n, count, frame=0, has_fallback=1
  function GLOBAL(pairex_adx_\name\()_\n)
  .if \has_fallback
    cmpb $0, GLOBAL(pairex_uses_adx)(%rip)
    je GLOBAL(pairex_portable_\name\()_\n)
  .endif
  .set frame_words, \frame
  .set frame_size, 8 * frame_words + RED_ZONE_SIZE
#ifdef _WIN32
  sub $(frame_size), %rsp
  .seh_stackalloc frame_size
  preserve save, \count
  .seh_endprologue
  mov %rcx, %rdi
  mov %rdx, %rsi
  mov %r8, %rdx
  mov %r9, %rcx
#else
  .if frame_size
    sub $(frame_size), %rsp
    .cfi_adjust_cfa_offset frame_size
  .endif
  preserve save, \count
#endif
.endm

.macro end name, n, count
  preserve restore, \count
  .if frame_size
    add $(frame_size), %rsp
#ifndef _WIN32
    .cfi_adjust_cfa_offset -frame_size
#endif
  .endif
  ret
  end_function GLOBAL(pairex_adx_\name\()_\n)
.endm

// Applies `first` to the lowest register and `rest` to the others, with words from `word` of `base`.
.macro across first, rest, word, base, registers:vararg
  .set column, 0
  .irp register, \registers
    .if column == 0
      \first (8 * (\word))(\base), \register
    .else
      \rest (8 * (\word + column))(\base), \register
    .endif
    .set column, column + 1
  .endr
.endm
.macro store address, register
  mov \register, \address
.endm

// ---- Sums and differences: out %rdi, a %rsi, b %rdx, modulus %rcx

// Adds or subtracts the numbers that start at word `at`, storing the `low` lowest words and leaving
// the others in registers. `carry` is the byte that gets the carry or borrow.
.macro combine first, rest, carry, at, low, registers:vararg
  .if \low
    .set word, \at
    .rept \low
      mov (8 * word)(%rsi), %rax
      .if word == \at
        \first (8 * word)(%rdx), %rax
      .else
        \rest (8 * word)(%rdx), %rax
      .endif
      mov %rax, (8 * word)(%rdi)
      .set word, word + 1
    .endr
    across mov, mov, (\at + \low), %rsi, \registers
    across \rest, \rest, (\at + \low), %rdx, \registers
  .else
    across mov, mov, \at, %rsi, \registers
    across \first, \rest, \at, %rdx, \registers
  .endif
  setc \carry
.endm

// Stores the registers at `word` of %rdi, less p if they reach it with their carry.
.macro store_below_p carry, word, modulus, registers:vararg
  across store, store, \word, %rdi, \registers
  across sub, sbb, 0, \modulus, \registers
  sbbb $0, \carry
  across cmovc, cmovc, \word, %rdi, \registers
  across store, store, \word, %rdi, \registers
.endm

.macro one_add carry, at, low, registers:vararg
  combine add, adc, \carry, \at, \low, \registers
  store_below_p \carry, (\at + \low), %rcx, \registers
.endm

.macro one_subtract carry, at, low, registers:vararg
  combine sub, sbb, \carry, \at, \low, \registers
  across store, store, (\at + \low), %rdi, \registers
  across add, adc, 0, %rcx, \registers
  cmpb $0, \carry
  across cmovz, cmovz, (\at + \low), %rdi, \registers
  across store, store, (\at + \low), %rdi, \registers
.endm

// One number, or a pair of them end to end.
.macro define_sum action, name, n, numbers, low, registers:vararg
  begin \name, \n, (\n - 1)
  .if \numbers == 2
    \action CARRY, 0, \low, \registers
  .endif
  \action %sil, ((\numbers - 1) * (\n + \low)), \low, \registers
  end \name, \n, (\n - 1)
.endm

.macro define_sums n, registers:vararg
  define_wiping_sum one_add, add_and_wipe, \n, \registers
  define_wiping_sum one_subtract, subtract_and_wipe, \n, \registers
  define_sum one_add, add, \n, 1, 0, \registers
  define_sum one_add, add_wide, \n, 1, \n, \registers
  define_sum one_add, add_pair, \n, 2, 0, \registers
  define_sum one_add, add_wide_pair, \n, 2, \n, \registers
  define_sum one_subtract, subtract, \n, 1, 0, \registers
  define_sum one_subtract, subtract_wide, \n, 1, \n, \registers
  define_sum one_subtract, subtract_pair, \n, 2, 0, \registers
  define_sum one_subtract, subtract_wide_pair, \n, 2, \n, \registers
.endm

// ---- Products: each row adds %rdx times the words at %rsi, low halves on CF and high ones on OF

// The high half of each product goes to the next register, and `top` takes the last carries. A short list
// may have blank entries.
.macro row_tail word, has_high_half, top, registers:vararg
  .set column, \word
  .irp register, \registers
    .ifnb \register
      .if (column > \word) || \has_high_half
        adox %rcx, \register
      .endif
      mulx (8 * column)(%rsi), %rax, %rcx
      adcx %rax, \register
      .set column, column + 1
    .endif
  .endr
  adox %rcx, \top
  adc $0, \top
.endm

// The lowest register is finished by the first product. It is stored at `word` of %rdi, if that
// is given, or else has become zero. Either way it then serves as the new top word.
.macro row word, lowest, others:vararg
  xor %eax, %eax
  mulx (%rsi), %rax, %rcx
  adcx %rax, \lowest
  .ifnb \word
    mov \lowest, (8 * (\word))(%rdi)
    mov $0, \lowest
  .endif
  row_tail 1, 1, \lowest, \others
.endm

// The first row has nothing to add to, and needs one carry chain.
.macro first_row_tail word, current, next, others:vararg
  .ifnb \next
    mulx (8 * (\word))(%rsi), %rax, \next
    adc %rax, \current
    first_row_tail (\word + 1), \next, \others
  .else
    adc $0, \current
  .endif
.endm

.macro product_rows n, word, lowest, others:vararg
  .if \word < \n
    mov SPARE_POINTER, %rdx
    mov (8 * (\word))(%rdx), %rdx
    row \word, \lowest, \others
    product_rows \n, (\word + 1), \others, \lowest
  .else
    .if has_addend
      across add, adc, \n, %rsp, \lowest, \others
    .endif
    across store, store, \n, %rdi, \lowest, \others
  .endif
.endm

// At %rdi, the product of the numbers at %rsi and %rdx.
.macro product n, lowest, others:vararg
  .set has_addend, 0
  mov %rdx, SPARE_POINTER
  mov (%rdx), %rdx
  xor %eax, %eax
  mulx (%rsi), %rax, \lowest
  mov %rax, (%rdi)
  first_row_tail 1, \lowest, \others
  product_rows \n, 1, \lowest, \others
.endm

// The same, plus the wide number at %rsp.
.macro product_plus n, registers:vararg
  .set has_addend, 1
  mov %rdx, SPARE_POINTER
  across mov, mov, 0, %rsp, \registers
  product_rows \n, 0, \registers
.endm

.macro define_multiply n, registers:vararg
  begin multiply, \n, \n
  product \n, \registers
  end multiply, \n, \n
.endm

// ---- Products of x0 + x1 i, with i^2 = -1 and 4 p < R, so that no sum needs reducing

// Adds or subtracts two numbers, each given as a word and a base, into the registers.
.macro load_sum first, rest, a_word, a, b_word, b, registers:vararg
  across mov, mov, \a_word, \a, \registers
  across \first, \rest, \b_word, \b, \registers
.endm

// out %rdi, a %rsi, b %rdx, modulus %rcx. With s = (a0 + a1) b0, the result is
// s + (p - a1)(b0 + b1) and s + a0 (b1 + p - b0). The frame has s, these four factors, and two pointers.
.macro define_complex_multiply n, registers:vararg
  begin complex_multiply, \n, \n, (6 * \n + 2)
  mov %rdi, (48 * \n)(%rsp)
  mov %rsi, (48 * \n + 8)(%rsp)
  load_sum add, adc, 0, %rsi, \n, %rsi, \registers
  across store, store, (2 * \n), %rsp, \registers
  load_sum sub, sbb, 0, %rcx, \n, %rsi, \registers
  across store, store, (3 * \n), %rsp, \registers
  load_sum add, adc, 0, %rdx, \n, %rdx, \registers
  across store, store, (4 * \n), %rsp, \registers
  load_sum add, adc, 0, %rcx, \n, %rdx, \registers
  across sub, sbb, 0, %rdx, \registers
  across store, store, (5 * \n), %rsp, \registers

  mov %rsp, %rdi
  lea (16 * \n)(%rsp), %rsi
  product \n, \registers
  mov (48 * \n)(%rsp), %rdi
  lea (24 * \n)(%rsp), %rsi
  lea (32 * \n)(%rsp), %rdx
  product_plus \n, \registers
  add $(16 * \n), %rdi
  mov (48 * \n + 8)(%rsp), %rsi
  lea (40 * \n)(%rsp), %rdx
  product_plus \n, \registers
  end complex_multiply, \n, \n
.endm

// out %rdi, a %rsi, modulus %rdx. The result is (a0 + a0) a1 above (a0 + a1)(a0 + p - a1).
.macro define_complex_square n, registers:vararg
  begin complex_square, \n, \n, (3 * \n)
  load_sum add, adc, 0, %rsi, 0, %rsi, \registers
  across store, store, 0, %rsp, \registers
  load_sum add, adc, 0, %rsi, \n, %rsi, \registers
  across store, store, \n, %rsp, \registers
  load_sum add, adc, 0, %rsi, 0, %rdx, \registers
  across sub, sbb, \n, %rsi, \registers
  across store, store, (2 * \n), %rsp, \registers

  add $(16 * \n), %rdi
  add $(8 * \n), %rsi
  mov %rsp, %rdx
  product \n, \registers
  sub $(16 * \n), %rdi
  lea (8 * \n)(%rsp), %rsi
  lea (16 * \n)(%rsp), %rdx
  product \n, \registers
  end complex_square, \n, \n
.endm

// ---- Squares and reductions

// Row i adds word i times the words above it, which finishes the two lowest registers.
.macro triangle_rows i, first, second, others:vararg
  mov \first, (8 * (2 * (\i) - 1))(%rdi)
  mov \second, (16 * (\i))(%rdi)
  .ifnb \others
    mov (8 * (\i))(%rsi), %rdx
    xor \first, \first
    row_tail (\i + 1), 0, \first, \others
    triangle_rows (\i + 1), \others, \first
  .endif
.endm

.macro triangle first, second, others:vararg
  mov (%rsi), %rdx
  xor %eax, %eax
  mulx 8(%rsi), \first, \second
  first_row_tail 2, \second, \others
  triangle_rows 1, \first, \second, \others
.endm

// Doubles a word of the triangle on CF, and adds half of a word's square on OF.
.macro diagonal n, word, half
  .if (\word) == 0 || (\word) == 2 * \n - 1
    mov $0, %r9d
  .else
    mov (8 * (\word))(%rdi), %r9
  .endif
  adcx %r9, %r9
  adox \half, %r9
  mov %r9, (8 * (\word))(%rdi)
.endm

// At %rdi, the square of the number at %rsi.
.macro square n, registers:vararg
  .if \n > 1
    triangle \registers
  .endif
  xor %eax, %eax
  .set place, 0
  .rept \n
    mov (8 * place)(%rsi), %rdx
    mulx %rdx, %rax, %rcx
    diagonal \n, (2 * place), %rax
    diagonal \n, (2 * place + 1), %rcx
    .set place, place + 1
  .endr
.endm

.macro define_square n, registers:vararg
  begin square, \n, \n
  square \n, \registers
  end square, \n, \n
.endm

// The quotients of two rows are found together, so that the second need not wait for the first.
.macro reduction_rows n, left, lowest, second, others:vararg
  mov \lowest, %rdx
  .if \left == 1
    imul (8 * \n)(%rsi), %rdx
    row , \lowest, \second, \others
  .else
    mulx (8 * \n)(%rsi), %rax, %rcx
    imul (8 * \n + 8)(%rsi), %rdx
    add %rdx, %rcx
    mov \second, %rdx
    imul (8 * \n)(%rsi), %rdx
    add %rdx, %rcx
    mov %rcx, QUOTIENT
    mov %rax, %rdx
    row , \lowest, \second, \others
    mov QUOTIENT, %rdx
    row , \second, \others, \lowest
    .if \left > 2
      reduction_rows \n, (\left - 2), \others, \lowest, \second
    .endif
  .endif
.endm

// out %rdi, wide %rsi, modulus %rdx. After n rows the list has rotated back to its start.
.macro define_reduce n, registers:vararg
  begin reduce, \n, \n
  mov %rsi, SPARE_POINTER
  across mov, mov, 0, %rsi, \registers
  mov %rdx, %rsi
  reduction_rows \n, \n, \registers
  mov SPARE_POINTER, %rax
  across add, adc, \n, %rax, \registers
  setc CARRY
  store_below_p CARRY, 0, %rsi, \registers
  end reduce, \n, \n
.endm

// out %rdi, a %rsi, modulus %rdx, public count %rcx > 0. With 4 p < R, values below 2 p stay so, and
// only the last needs correcting. The frame has the square and three arguments.
.macro define_square_repeatedly n, registers:vararg
  begin square_repeatedly, \n, \n, (2 * \n + 3)
  mov %rdi, (16 * \n)(%rsp)
  mov %rdx, (16 * \n + 8)(%rsp)
  mov %rcx, (16 * \n + 16)(%rsp)
  mov %rsp, %rdi
1:
  square \n, \registers
  across mov, mov, 0, %rsp, \registers
  mov (16 * \n + 8)(%rsp), %rsi
  reduction_rows \n, \n, \registers
  across add, adc, \n, %rsp, \registers
  mov (16 * \n)(%rsp), %rsi
  across store, store, 0, %rsi, \registers
  decq (16 * \n + 16)(%rsp)
  jnz 1b

  mov %rsi, %rdi
  mov (16 * \n + 8)(%rsp), %rsi
  movb $0, CARRY
  store_below_p CARRY, 0, %rsi, \registers
  end square_repeatedly, \n, \n
.endm

// ---- Whole operations that leave nothing of their numbers in a register or on the stack
//
// Each takes out %rdi, a %rsi, b %rdx and the modulus %rcx. `out` may be a or b.

.macro end_wiped name, n, count
  .irp register, eax, ecx, edx, esi, r8d, r9d, r10d, r11d
    xor %\register, %\register
  .endr
  .if frame_words
    mov %al, CARRY
    mov %rax, QUOTIENT
    .set word, 0
    .rept frame_words
      mov %rax, (8 * word)(%rsp)
      .set word, word + 1
    .endr
  .endif
  end \name, \n, \count
.endm

.macro define_wiping_sum action, name, n, registers:vararg
  begin \name, \n, (\n - 1), 0, 0
  \action %sil, 0, 0, \registers
  end_wiped \name, \n, (\n - 1)
.endm

// The frame has the unreduced product and two arguments.
.macro define_wiping_multiply n, registers:vararg
  begin multiply_and_wipe, \n, \n, (2 * \n + 2), 0
  mov %rdi, (16 * \n)(%rsp)
  mov %rcx, (16 * \n + 8)(%rsp)
  mov %rsp, %rdi
  product \n, \registers
  across mov, mov, 0, %rsp, \registers
  mov (16 * \n + 8)(%rsp), %rsi
  reduction_rows \n, \n, \registers
  across add, adc, \n, %rsp, \registers
  setc CARRY
  mov (16 * \n)(%rsp), %rdi
  store_below_p CARRY, 0, %rsi, \registers
  end_wiped multiply_and_wipe, \n, \n
.endm

.macro define_products n, registers:vararg
  define_wiping_multiply \n, \registers
  define_multiply \n, \registers
  define_square \n, \registers
  .if \n > 1
    define_complex_multiply \n, \registers
    define_complex_square \n, \registers
  .endif
  define_reduce \n, \registers
  define_square_repeatedly \n, \registers
.endm

define_products 1, REGISTERS_1
define_products 2, REGISTERS_2
define_products 3, REGISTERS_3
define_products 4, REGISTERS_4
define_products 5, REGISTERS_5
define_products 6, REGISTERS_6
define_products 7, REGISTERS_7
define_products 8, REGISTERS_8
define_products 9, REGISTERS_9
define_products 10, REGISTERS_10

// Sums can also use %rax.
define_sums 1, %rax
define_sums 2, %rax, REGISTERS_1
define_sums 3, %rax, REGISTERS_2
define_sums 4, %rax, REGISTERS_3
define_sums 5, %rax, REGISTERS_4
define_sums 6, %rax, REGISTERS_5
define_sums 7, %rax, REGISTERS_6
define_sums 8, %rax, REGISTERS_7
define_sums 9, %rax, REGISTERS_8
define_sums 10, %rax, REGISTERS_9
