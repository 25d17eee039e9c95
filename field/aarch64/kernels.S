// The kernels of kernels.hpp and assembly_fields.hpp on AArch64, for 1 to 10 words.
//
// None branches on its numbers. Each works on two numbers of n words in registers, A and S. S lies in a
// ring of n + 1, so that in a product each finished word makes room for a new one on top. x16 holds
// half a product, and x17 the multiplier of a row. x18 is the system's.

#include "core/assembly.inc"

.altmacro  // for %(expression), which gives the digits of a register's name

// A number is A, or S(k) for the words of the ring from word k on.
#define A 0
#define S(k) (100 + (k))
#define MODULO(a, b) ((a) - (a) / (b) * (b))
// The registers are x3 to x15, and then x19 and up.
#define REGISTER(index) %(3 + (index) + (index) / 13 * 3)
#define WORD(number, j) REGISTER((number) / 100 * n + MODULO(MODULO(number, 100) + (j), n + 1))

// ---- Single instructions, on registers that are given by number or as zr

.macro do instruction, r1, r2, r3
  \instruction x\r1, x\r2, x\r3
.endm
.macro do_with instruction, r1, r2, r3, last
  \instruction x\r1, x\r2, x\r3, \last
.endm
.macro move_one instruction, r1, base, place
  \instruction x\r1, [\base, 8 * (\place)]
.endm
.macro move_two instruction, r1, r2, base, place
  \instruction x\r1, x\r2, [\base, 8 * (\place)]
.endm
.macro carry_unless_zero r1
  cmp x\r1, 1
.endm
.macro note_saved r1, place
  .cfi_rel_offset x\r1, 8 * (\place)
.endm

// ---- Whole numbers

.macro move two, one, number, base, place
  .set j, 0
  .rept n / 2
    move_two \two, WORD(\number, j), WORD(\number, j + 1), \base, (\place + j)
    .set j, j + 2
  .endr
  .if j < n
    move_one \one, WORD(\number, j), \base, (\place + j)
  .endif
.endm
.macro load number, base, place
  move ldp, ldr, \number, \base, \place
.endm
.macro store number, base, place
  move stp, str, \number, \base, \place
.endm

// A chain of carries, with `first` on the lowest word and `rest` on the others.
.macro chain first, rest, result, left, right
  do \first, WORD(\result, 0), WORD(\left, 0), WORD(\right, 0)
  .set j, 1
  .rept n - 1
    do \rest, WORD(\result, j), WORD(\left, j), WORD(\right, j)
    .set j, j + 1
  .endr
.endm

// `modulus` holds p. It becomes `number`, less p if that reaches p with the carry flag above it.
.macro take_off_p number, modulus
  cset x16, cs
  chain subs, sbcs, \modulus, \number, \modulus
  sbcs xzr, x16, xzr
  .set j, 0
  .rept n
    do_with csel, WORD(\modulus, j), WORD(\number, j), WORD(\modulus, j), lo
    .set j, j + 1
  .endr
.endm

// ---- Frames, which have so many words of the kernel's own below the saved registers

.macro preserve instruction, is_noted
  .set j, 0
  .rept saved_pairs
    move_two \instruction, %(19 + j), %(20 + j), sp, (own_words + j)
    .if \is_noted
      note_saved %(19 + j), (own_words + j)
      note_saved %(20 + j), (own_words + j + 1)
    .endif
    .set j, j + 2
  .endr
.endm

.macro begin name, words, frame=0
  function GLOBAL(pairex_aarch64_\name\()_\words)
  .set n, \words
  .set own_words, (\frame + 1) / 2 * 2
  .set saved_pairs, 0
  .if n > 6
    .set saved_pairs, n - 6
  .endif
  .set frame_size, 8 * own_words + 16 * saved_pairs
  .if frame_size
    sub sp, sp, frame_size
    .cfi_adjust_cfa_offset frame_size
  .endif
  preserve stp, 1
.endm

.macro end name, words
  preserve ldp, 0
  .if frame_size
    add sp, sp, frame_size
    .cfi_adjust_cfa_offset -frame_size
  .endif
  ret
  end_function GLOBAL(pairex_aarch64_\name\()_\words)
.endm

// ---- Sums and differences: out x0, a x1, b x2, modulus x3

// Leaves the top n words of the result in A, and p in S.
.macro combine first, rest, place, is_wide
  load A, x1, \place
  load S(0), x2, \place
  chain \first, \rest, A, A, S(0)
  .if \is_wide
    store A, x0, \place
    load A, x1, (\place + n)
    load S(0), x2, (\place + n)
    chain \rest, \rest, A, A, S(0)
  .endif
  load S(0), x17, 0
.endm

.macro one_add place, is_wide
  combine adds, adcs, \place, \is_wide
  take_off_p A, S(0)
  store S(0), x0, (\place + \is_wide * n)
.endm

.macro one_subtract place, is_wide
  combine subs, sbcs, \place, \is_wide
  .set j, 0
  .rept n
    do_with csel, WORD(S(0), j), WORD(S(0), j), zr, lo
    .set j, j + 1
  .endr
  chain adds, adcs, A, A, S(0)
  store A, x0, (\place + \is_wide * n)
.endm

// One number, or a pair of them end to end.
.macro define_sum action, name, words, is_wide, is_pair
  begin \name, \words
  mov x17, x3
  \action 0, \is_wide
  .if \is_pair
    \action (n + \is_wide * n), \is_wide
  .endif
  end \name, \words
.endm

// ---- Products

// Adds halves of the products of `factor` and the words of A, from word `from` on, to the same words of
// `ring`. `instruction` picks the half, and `first` says whether the chain starts with a carry.
.macro add_halves instruction, first, factor, from, ring
  .set j, \from
  .rept n - (\from)
    do \instruction, 16, WORD(A, j), \factor
    .if j == \from
      do \first, WORD(\ring, j), WORD(\ring, j), 16
    .else
      do adcs, WORD(\ring, j), WORD(\ring, j), 16
    .endif
    .set j, j + 1
  .endr
.endm

// Adds `factor` times those words of A at word i of the ring, which grows by a word.
.macro row factor, from
  add_halves mul, adds, \factor, \from, S(i)
  finish_row \factor, \from
.endm
.macro finish_row factor, from
  do adc, WORD(S(i), n), zr, zr
  add_halves umulh, adds, \factor, \from, S(i + 1)
.endm

// The same for an empty ring.
.macro first_row factor, from
  .set j, \from
  .rept n - (\from)
    do mul, WORD(S(0), j), WORD(A, j), \factor
    .set j, j + 1
  .endr
  do orr, WORD(S(0), n), zr, zr
  add_halves umulh, adds, \factor, \from, S(1)
.endm

// At word `place` of `out`, A times the number at word `other_place` of `other`. With `has_addend`, it adds
// the wide number at the start of the frame.
.macro product out, place, other, other_place, has_addend=0
  .if \has_addend
    load S(0), sp, 0
  .endif
  .set i, 0
  .rept n
    move_one ldr, 17, \other, (\other_place + i)
    .if i + \has_addend == 0
      first_row 17, 0
    .else
      row 17, 0
    .endif
    move_one str, WORD(S(i), 0), \out, (\place + i)
    .set i, i + 1
  .endr
  .if \has_addend
    load A, sp, n
    chain adds, adcs, S(n), S(n), A
  .endif
  store S(n), \out, (\place + n)
.endm

// At `out`, the square of A. Row i adds word i times the words above it, which finishes two words. A last
// pass doubles that triangle and adds the squares of the words.
.macro square out
  .if n == 1
    do mul, 16, WORD(A, 0), WORD(A, 0)
    do umulh, 17, WORD(A, 0), WORD(A, 0)
    move_two stp, 16, 17, \out, 0
  .else
    move_one str, zr, \out, 0
    move_one str, zr, \out, (2 * n - 1)
    .set i, 0
    .rept n - 1
      .if i == 0
        first_row WORD(A, 0), 1
      .else
        row WORD(A, i), (i + 1)
      .endif
      move_two stp, WORD(S(2 * i), 1), WORD(S(2 * i), 2), \out, (2 * i + 1)
      .set i, i + 1
    .endr

    do adds, WORD(S(0), 0), zr, zr
    .set i, 0
    .rept n
      move_two ldp, WORD(S(2 * i), 1), WORD(S(2 * i), 2), \out, (2 * i)
      diagonal mul, S(2 * i)
      diagonal umulh, S(2 * i + 1)
      move_two stp, WORD(S(2 * i), 0), WORD(S(2 * i), 1), \out, (2 * i)
      .set i, i + 1
    .endr
  .endif
.endm
.macro diagonal instruction, ring
  do_with extr, WORD(\ring, 0), WORD(\ring, 1), WORD(\ring, 0), 63
  do \instruction, 16, WORD(A, i), WORD(A, i)
  do adcs, WORD(\ring, 0), WORD(\ring, 0), 16
.endm

// Leaves in A the wide number at `wide`, divided by R. x2 points to the modulus, and is overwritten.
.macro reduction wide
  load A, x2, 0
  move_one ldr, 2, x2, n
  load S(0), \wide, 0
  .set i, 0
  .rept n
    do mul, 17, WORD(S(i), 0), 2
    // The lowest word becomes zero, and so carries unless it was zero.
    carry_unless_zero WORD(S(i), 0)
    add_halves mul, adcs, 17, 1, S(i)
    finish_row 17, 0
    .set i, i + 1
  .endr
  do adds, zr, zr, zr
  .set j, 0
  .rept (n + 1) / 2
    .if j + 1 < n
      move_two ldp, 16, 17, \wide, (n + j)
      do adcs, WORD(S(n), j), WORD(S(n), j), 16
      do adcs, WORD(S(n), j + 1), WORD(S(n), j + 1), 17
    .else
      move_one ldr, 16, \wide, (n + j)
      do adcs, WORD(S(n), j), WORD(S(n), j), 16
    .endif
    .set j, j + 2
  .endr
  take_off_p S(n), A
.endm

.macro define_products words
  // out x0, a x1, b x2
  begin multiply, \words
  load A, x1, 0
  product x0, 0, x2, 0
  end multiply, \words

  // out x0, a x1
  begin square, \words
  load A, x1, 0
  square x0
  end square, \words

  // out x0, wide x1, modulus x2
  begin reduce, \words
  reduction x1
  store A, x0, 0
  end reduce, \words

  // out x0, a x1, modulus x2, public count x3 > 0. The frame has the square and the modulus's address.
  begin square_repeatedly, \words, (2 * \words + 1)
  move_one str, 2, sp, (2 * n)
  mov x16, x1
  mov x1, x3
  load A, x16, 0
1:
  square sp
  move_one ldr, 2, sp, (2 * n)
  reduction sp
  subs x1, x1, 1
  b.ne 1b
  store A, x0, 0
  end square_repeatedly, \words
.endm

// ---- Products of x0 + x1 i, with i^2 = -1 and 4 p < R, so that no sum needs reducing

.macro define_complex_products words
  // out x0, a x1, b x2, modulus x3. With s = (a0 + a1) b0, the result is s + (p - a1)(b0 + b1) and
  // s + a0 (b1 + p - b0). The frame has s and three of these factors.
  begin complex_multiply, \words, (5 * \words)
  mov x17, x3
  load A, x2, 0
  load S(0), x2, n
  chain adds, adcs, S(0), S(0), A
  store S(0), sp, (2 * n)
  load S(0), x17, 0
  chain subs, sbcs, A, S(0), A
  load S(0), x2, n
  chain adds, adcs, A, A, S(0)
  store A, sp, (3 * n)
  load A, x17, 0
  load S(0), x1, n
  chain subs, sbcs, A, A, S(0)
  store A, sp, (4 * n)
  load A, x1, 0
  chain adds, adcs, A, A, S(0)

  product sp, 0, x2, 0
  load A, sp, (4 * n)
  product x0, 0, sp, (2 * n), 1
  load A, x1, 0
  product x0, (2 * n), sp, (3 * n), 1
  end complex_multiply, \words

  // out x0, a x1, modulus x2. The result is (a0 + p - a1)(a0 + a1) and (a0 + a0) a1.
  begin complex_square, \words, \words
  load A, x1, 0
  load S(0), x1, n
  chain adds, adcs, A, A, S(0)
  store A, sp, 0
  load A, x2, 0
  chain subs, sbcs, A, A, S(0)
  load S(0), x1, 0
  chain adds, adcs, A, A, S(0)
  product x0, 0, sp, 0
  load A, x1, 0
  chain adds, adcs, A, A, A
  product x0, (2 * n), x1, n
  end complex_square, \words
.endm

.irp size, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
  define_products \size
  define_complex_products \size
  define_sum one_add, add, \size, 0, 0
  define_sum one_add, add_wide, \size, 1, 0
  define_sum one_add, add_pair, \size, 0, 1
  define_sum one_add, add_wide_pair, \size, 1, 1
  define_sum one_subtract, subtract, \size, 0, 0
  define_sum one_subtract, subtract_wide, \size, 1, 0
  define_sum one_subtract, subtract_pair, \size, 0, 1
  define_sum one_subtract, subtract_wide_pair, \size, 1, 1
.endr
