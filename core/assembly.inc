// What differs between the object formats ELF, Mach-O and COFF. Each assembly file starts with this.
//
// The files suit the assemblers of both GNU and LLVM. So macros nest at most 20 deep, commas separate
// their arguments, and each line has one statement.

#if defined(__ELF__) && defined(__x86_64__)
#include <cet.h>
#else
#define _CET_ENDBR
#endif

// The symbol of a name in C.
#ifdef __APPLE__
#define GLOBAL(name) _##name
#else
#define GLOBAL(name) name
#endif

// Starts a function that is not exported, and its entry in the unwinding tables.
.macro function symbol
#if defined(__ELF__)
  .section .text.\symbol, "ax", %progbits
  .hidden \symbol
  .type \symbol, %function
#elif defined(__APPLE__)
  .text
  .private_extern \symbol
#else
  .text
#endif
  .globl \symbol
  .p2align 5
\symbol:
#if defined(_WIN32)
  .seh_proc \symbol
#elif defined(__arm__)
  .fnstart
#else
  .cfi_startproc
#endif
  _CET_ENDBR
.endm

.macro end_function symbol
#if defined(_WIN32)
  .seh_endproc
#elif defined(__arm__)
  .fnend
#else
  .cfi_endproc
#endif
#ifdef __ELF__
  .size \symbol, . - \symbol
#endif
.endm

#ifdef __APPLE__
.subsections_via_symbols  // lets the linker drop the functions that a program does not call
#endif

#ifdef __ELF__
.section .note.GNU-stack, "", %progbits

#ifdef __ARM_FEATURE_BTI_DEFAULT
// The functions are only called directly, so they need no landing pads. Without this note, no part of
// the program would keep its protection.
.section .note.gnu.property, "a"
.p2align 3
.word 4, 16, 5
.asciz "GNU"
.word 0xc0000000, 4, 1, 0
#endif
#endif
