// The routines that processor.cpp declares, for x86-64, AArch64 and ARMv7.
//
// pairex_call_on_stack keeps the caller's stack in the frame pointer. Its unwinding tables say so,
// which lets debuggers and profilers cross from one stack to the other, and outside Windows exceptions.

#include "core/assembly.inc"

#if defined(PAIREX_X86_64)

#ifdef _WIN32

function GLOBAL(pairex_call_on_stack)
  push %rbp
  .seh_pushreg %rbp
  mov %rsp, %rbp
  .seh_setframe %rbp, 0
  .seh_endprologue
  lea -32(%r8), %rsp  // the callee may store its four arguments there
  call *%rdx
  lea (%rbp), %rsp
  pop %rbp
  ret
end_function GLOBAL(pairex_call_on_stack)

// Windows lets a function keep more registers for its caller.
#define FIRST_ARGUMENT %ecx
#define SCRATCH_VECTORS 0, 1, 2, 3, 4, 5
#define SCRATCH_REGISTERS eax, ecx, edx, r8d, r9d, r10d, r11d

#else

function GLOBAL(pairex_call_on_stack)
  push %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  mov %rsp, %rbp
  .cfi_def_cfa_register %rbp
  mov %rdx, %rsp
  call *%rsi
  mov %rbp, %rsp
  pop %rbp
  .cfi_def_cfa %rsp, 8
  ret
end_function GLOBAL(pairex_call_on_stack)

#define FIRST_ARGUMENT %edi
#define SCRATCH_VECTORS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define SCRATCH_REGISTERS eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d

#endif

// The first extension is AVX, and the second AVX-512.
function GLOBAL(pairex_clear_registers)
#ifdef _WIN32
  .seh_endprologue
#endif
  cmp $1, FIRST_ARGUMENT
  jb 2f
  je 1f
  .irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    vpxord %xmm\n, %xmm\n, %xmm\n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    kxorw %k\n, %k\n, %k\n
  .endr
1:
  vzeroupper
2:
  .irp n, SCRATCH_VECTORS
    xorps %xmm\n, %xmm\n
  .endr
  .irp register, SCRATCH_REGISTERS
    xor %\register, %\register
  .endr
  ret
end_function GLOBAL(pairex_clear_registers)

#elif defined(PAIREX_AARCH64)

function GLOBAL(pairex_call_on_stack)
  stp x29, x30, [sp, -16]!
  .cfi_def_cfa_offset 16
  .cfi_offset x29, -16
  .cfi_offset x30, -8
  mov x29, sp
  .cfi_def_cfa_register x29
  mov sp, x2
  blr x1
  mov sp, x29
  ldp x29, x30, [sp], 16
  .cfi_def_cfa sp, 0
  .cfi_restore x29
  .cfi_restore x30
  ret
end_function GLOBAL(pairex_call_on_stack)

// The low halves of v8 to v15 are the caller's. Writing to a half zeroes all that is above it.
function GLOBAL(pairex_clear_registers)
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    movi v\n\().2d, 0
  .endr
  .irp n, 8, 9, 10, 11, 12, 13, 14, 15
    fmov d\n, d\n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    mov x\n, xzr
  .endr
  ret
end_function GLOBAL(pairex_clear_registers)

#elif defined(PAIREX_ARMV7)

.syntax unified
.arm
.fpu vfpv3

function GLOBAL(pairex_call_on_stack)
  push {fp, lr}
  .save {fp, lr}
  mov fp, sp
  .setfp fp, sp
  mov sp, r2
  blx r1
  mov sp, fp
  pop {fp, pc}
end_function GLOBAL(pairex_call_on_stack)

// The one extension is d16 to d31.
function GLOBAL(pairex_clear_registers)
  cmp r0, #0
  .irp n, 0, 1, 2, 3, 12
    mov r\n, #0
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    vmov d\n, r0, r0
  .endr
  bxeq lr
  .irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    vmov d\n, r0, r0
  .endr
  bx lr
end_function GLOBAL(pairex_clear_registers)

#endif
