// A plugin for qemu-aarch64. Between the two marks of marks.hpp it follows the guest, and then
// prints a line: the numbers of instructions, of multiplications and of divisions, and a digest of
// the place of each instruction and the address of each access to memory. The guest must have one
// thread.
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>

#include "marks.hpp"

// Version 1 of qemu's interface for plugins, whose header Debian does not ship.
extern "C" {
using Id = std::uint64_t;
struct Block;
struct Instruction;
void qemu_plugin_register_vcpu_tb_trans_cb(Id, void (*)(Id, Block*));
std::size_t qemu_plugin_tb_n_insns(const Block*);
Instruction* qemu_plugin_tb_get_insn(const Block*, std::size_t);
const void* qemu_plugin_insn_data(const Instruction*);
std::uint64_t qemu_plugin_insn_vaddr(const Instruction*);
void qemu_plugin_register_vcpu_insn_exec_cb(Instruction*, void (*)(unsigned, void*), int flags,
                                            void*);
void qemu_plugin_register_vcpu_mem_cb(Instruction*,
                                      void (*)(unsigned, std::uint32_t, std::uint64_t, void*),
                                      int flags, int kinds, void*);
}

namespace {

struct Trace {
  std::uint64_t instructions = 0, multiplications = 0, divisions = 0, digest = 0;

  void note(std::uint64_t address) {
    digest = (digest ^ address) * 0x9e3779b97f4a7c15;
    digest ^= digest >> 32;
  }
};

Trace trace;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

template <int Multiplications, int Divisions>
void on_instruction(unsigned /*cpu*/, void* place) {
  ++trace.instructions;
  trace.multiplications += Multiplications;
  trace.divisions += Divisions;
  trace.note(reinterpret_cast<std::uintptr_t>(place));
}

void on_access(unsigned /*cpu*/, std::uint32_t /*kind*/, std::uint64_t address, void* /*data*/) {
  trace.note(address);
}

void on_start(unsigned /*cpu*/, void* /*place*/) { trace = {}; }

void on_stop(unsigned /*cpu*/, void* /*place*/) {
  std::string line;
  for (const auto number :
       {trace.instructions, trace.multiplications, trace.divisions, trace.digest})
    line += ' ' + std::to_string(number);
  line += '\n';
  if (write(STDOUT_FILENO, line.data(), line.size()) < 0) _exit(1);
}

/// By the encodings of the Arm Architecture Reference Manual.
auto* callback_for(std::uint32_t code) {
  if (code == pairex::test::start_mark) return on_start;
  if (code == pairex::test::stop_mark) return on_stop;
  if ((code & 0x7f000000) == 0x1b000000) return on_instruction<1, 0>;  // MADD, UMULH and their kin
  if ((code & 0x7fe0f800) == 0x1ac00800) return on_instruction<0, 1>;  // UDIV and SDIV
  return on_instruction<0, 0>;
}

void on_translation(Id /*plugin*/, Block* block) {
  constexpr int no_registers = 0, loads_and_stores = 3;
  for (std::size_t i = 0; i < qemu_plugin_tb_n_insns(block); ++i) {
    Instruction* instruction = qemu_plugin_tb_get_insn(block, i);
    std::uint32_t code = 0;
    std::memcpy(&code, qemu_plugin_insn_data(instruction), sizeof code);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    void* place = reinterpret_cast<void*>(qemu_plugin_insn_vaddr(instruction));
    qemu_plugin_register_vcpu_insn_exec_cb(instruction, callback_for(code), no_registers, place);
    qemu_plugin_register_vcpu_mem_cb(instruction, on_access, no_registers, loads_and_stores,
                                     nullptr);
  }
}

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage): qemu looks these up
extern "C" const int qemu_plugin_version = 1;

extern "C" int qemu_plugin_install(Id plugin, const void* /*facts*/, int /*argc*/,
                                   char** /*argv*/) {
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
  return 0;
}
// NOLINTEND(misc-use-internal-linkage)
