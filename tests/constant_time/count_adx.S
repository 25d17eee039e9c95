// Counts the reductions that run on ADX. The linker's --wrap sends their calls through here.

.text
.irp words, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
  .globl __wrap_pairex_adx_reduce_\words
  __wrap_pairex_adx_reduce_\words:
    incq pairex_adx_reductions(%rip)
    jmp __real_pairex_adx_reduce_\words
.endr

.section .note.GNU-stack, "", @progbits
