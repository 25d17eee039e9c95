// The kernels of kernels.hpp on MULX, ADCX and ADOX, for 1 to 10 words (System V ABI).
//
// Each is straight-line code, expanded by the macros below from a list of n registers that hold a
// whole number. The list rotates by one for each row of a product.

#include <cet.h>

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

// The callee-saved registers among the first `count` of that list go to the red zone and back.
.macro preserve action, count
  .set place, 5
  .irp register, %rbx, %rbp, %r12, %r13, %r14, %r15
    .if place <= \count
      \action \register, (8 * (4 - place))
    .endif
    .set place, place + 1
  .endr
.endm
.macro save register, offset
  mov \register, \offset(%rsp)
.endm
.macro restore register, offset
  mov \offset(%rsp), \register
.endm
#define SPARE_POINTER -56(%rsp)

.macro begin name, n, count
  .section .text.pairex_adx_\name\()_\n, "ax", @progbits
  .globl pairex_adx_\name\()_\n
  .hidden pairex_adx_\name\()_\n
  .type pairex_adx_\name\()_\n, @function
  .p2align 5
pairex_adx_\name\()_\n:
  _CET_ENDBR
  preserve save, \count
.endm

.macro end name, n, count
  preserve restore, \count
  ret
  .size pairex_adx_\name\()_\n, . - pairex_adx_\name\()_\n
.endm

// Applies `first` to the lowest register and `rest` to the others, with words from `word` of `base`.
.macro across first, rest, word, base, lowest, others:vararg
  \first (8 * (\word))(\base), \lowest
  .ifnb \others
    across \rest, \rest, (\word + 1), \base, \others
  .endif
.endm
.macro store address, register
  mov \register, \address
.endm

// ---- Sums and differences: out %rdi, a %rsi, b %rdx, modulus %rcx

// Adds or subtracts all words, storing the `low` lowest and leaving the others in registers.
// Afterwards %rdx is minus the carry or borrow.
.macro combine first, rest, low, registers:vararg
  .if \low
    .set word, 0
    .rept \low
      mov (8 * word)(%rsi), %rax
      .if word == 0
        \first (%rdx), %rax
      .else
        \rest (8 * word)(%rdx), %rax
      .endif
      mov %rax, (8 * word)(%rdi)
      .set word, word + 1
    .endr
    across mov, mov, \low, %rsi, \registers
    across \rest, \rest, \low, %rdx, \registers
  .else
    across mov, mov, 0, %rsi, \registers
    across \first, \rest, 0, %rdx, \registers
  .endif
  sbb %rdx, %rdx
.endm

// Stores the registers at `word` of %rdi, less p if they reach it. %rdx is minus their carry.
.macro store_below_p word, modulus, registers:vararg
  across store, store, \word, %rdi, \registers
  across sub, sbb, 0, \modulus, \registers
  sbb $0, %rdx
  across cmovc, cmovc, \word, %rdi, \registers
  across store, store, \word, %rdi, \registers
.endm

.macro define_add name, n, count, low, registers:vararg
  begin \name, \n, \count
  combine add, adc, \low, \registers
  store_below_p \low, %rcx, \registers
  end \name, \n, \count
.endm

.macro define_subtract name, n, count, low, registers:vararg
  begin \name, \n, \count
  combine sub, sbb, \low, \registers
  across store, store, \low, %rdi, \registers
  across add, adc, 0, %rcx, \registers
  test %rdx, %rdx
  across cmovz, cmovz, \low, %rdi, \registers
  across store, store, \low, %rdi, \registers
  end \name, \n, \count
.endm

.macro define_sums n, count, registers:vararg
  define_add add, \n, \count, 0, \registers
  define_add add_wide, \n, \count, \n, \registers
  define_subtract subtract, \n, \count, 0, \registers
  define_subtract subtract_wide, \n, \count, \n, \registers
.endm

// ---- Products: each row adds %rdx times the words at %rsi, low halves on CF and high ones on OF

.macro row_tail word, current, next, others:vararg
  .ifnb \next
    mulx (8 * (\word))(%rsi), %rax, %rcx
    adcx %rax, \current
    adox %rcx, \next
    row_tail (\word + 1), \next, \others
  .else
    adc $0, \current
  .endif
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
  .ifnb \others
    row_rest \others, \lowest
  .else
    row_rest \lowest
  .endif
.endm
.macro row_rest second, others:vararg
  adox %rcx, \second
  row_tail 1, \second, \others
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
    across store, store, \n, %rdi, \lowest, \others
  .endif
.endm

// out %rdi, a %rsi, b %rdx
.macro define_multiply n, lowest, others:vararg
  begin multiply, \n, \n
  mov %rdx, SPARE_POINTER
  mov (%rdx), %rdx
  xor %eax, %eax
  mulx (%rsi), %rax, \lowest
  mov %rax, (%rdi)
  first_row_tail 1, \lowest, \others
  product_rows \n, 1, \lowest, \others
  end multiply, \n, \n
.endm

// Row i adds word i times the words above it, which finishes the two lowest registers.
.macro triangle_rows i, first, second, others:vararg
  mov \first, (8 * (2 * (\i) - 1))(%rdi)
  mov \second, (16 * (\i))(%rdi)
  .ifnb \others
    mov (8 * (\i))(%rsi), %rdx
    xor \first, \first
    row_tail (\i + 1), \others, \first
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

// out %rdi, a %rsi
.macro define_square n, registers:vararg
  begin square, \n, \n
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
  end square, \n, \n
.endm

.macro reduction_rows n, left, lowest, others:vararg
  .if \left
    mov \lowest, %rdx
    imul (8 * \n)(%rsi), %rdx
    row , \lowest, \others
    .ifnb \others
      reduction_rows \n, (\left - 1), \others, \lowest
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
  sbb %rdx, %rdx
  store_below_p 0, %rsi, \registers
  end reduce, \n, \n
.endm

.macro define_products n, registers:vararg
  define_multiply \n, \registers
  define_square \n, \registers
  define_reduce \n, \registers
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

// Sums can also use %rax, and %rsi for the last word that it points to.
define_sums 1, 1, REGISTERS_1
define_sums 2, 2, REGISTERS_2
define_sums 3, 3, REGISTERS_3
define_sums 4, 4, REGISTERS_4
define_sums 5, 4, REGISTERS_4, %rax
define_sums 6, 4, REGISTERS_4, %rax, %rsi
define_sums 7, 5, REGISTERS_5, %rax, %rsi
define_sums 8, 6, REGISTERS_6, %rax, %rsi
define_sums 9, 7, REGISTERS_7, %rax, %rsi
define_sums 10, 8, REGISTERS_8, %rax, %rsi

.section .note.GNU-stack, "", @progbits
