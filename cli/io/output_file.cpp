#include "cli/io/output_file.hpp"

#include <fmt/format.h>

#include <random>
#include <system_error>
#include <utility>

#include "cli/system/drafts.hpp"
#include "cli/system/rights.hpp"
#include "core/error.hpp"

namespace pairex::cli {

OutputFile::OutputFile(OutputTarget target, FileRules rules)
    : target_(std::move(target)), rules_(rules), folder_(target_.folder()) {
  target_.is_written_in_place ? open_in_place() : open_draft();
}

OutputFile::~OutputFile() {
  file_.reset();
  std::error_code ignored;
  if (has_hidden_name_) std::filesystem::remove(hidden_name_, ignored);
}

void OutputFile::open_in_place() {
  file_.reset(target_.descriptor ? os::duplicate(*target_.descriptor)
                                 : os::open_to_append(target_.path));
  require(file_.is_open());
  const auto opened = os::status_of(file_.get());
  require(opened.has_value());
  if (!is_same_file(opened, target_.status))
    throw Error(target_.name + " was replaced while it was being opened");
  require(os::is_open_for_writing(file_.get()));
  const bool has_content = opened && opened->is_regular() && opened->size > 0;
  if (has_content && !rules_.may_replace && !target_.names_descriptor) refuse_existing();
}

void OutputFile::open_draft() {
  if (target_.status && !rules_.may_replace) refuse_existing();
  require(!target_.status || os::may_write(target_.path));
  hidden_name_ = folder_ / fmt::format(".pairex-{:08x}.part", std::random_device()());
  const bool is_private = rules_.is_secret || target_.status;

  file_.reset(os::create_unnamed(folder_, is_private));
  if (file_.is_open()) return;
  file_.reset(os::create_named(hidden_name_, is_private));
  require(file_.is_open());
  has_hidden_name_ = true;
}

void OutputFile::refuse_existing() const {
  throw Error(target_.name + " exists: give --force to overwrite it");
}

std::streamsize OutputFile::xsputn(const char* bytes, std::streamsize count) {
  if (rules_.is_secret && is_written_in_place() && !os::make_private(file_.get())) {
    throw Error(
        fmt::format("cannot write {}: others can read the file, and it cannot be made private: {}",
                    target_.name, os::last_error().message()));
  }
  require(os::write_all(file_.get(), {bytes, static_cast<std::size_t>(count)}));
  return count;
}

void OutputFile::prepare() {
  if (is_written_in_place()) return;
  const bool replaces = rules_.may_replace && os::status_of(target_.path);
  if (rules_.is_secret) {
    require(os::keep_private(file_.get()));
    require(!replaces || os::copy_trusted_owner(target_.path, folder_, file_.get()));
  } else if (replaces) {
    require(os::copy_rights(target_.path, file_.get()));
  }
  require(os::synchronise(file_.get()));
}

void OutputFile::commit() {
  if (is_written_in_place()) return;
  take_name();
  os::synchronise_folder(folder_);  // so that the new name survives a power cut
}

void OutputFile::take_name() {
  const bool exists = os::status_of(target_.path).has_value();
  if (exists && !rules_.may_replace) refuse_existing();
  if (!has_hidden_name_) {
    // This never overwrites, so a file that has appeared in the meantime is safe too.
    require(os::name_unnamed(file_.get(), exists ? hidden_name_ : target_.path));
    if (!exists) return;
    has_hidden_name_ = true;
  }
  require(os::rename_draft(file_, hidden_name_, target_.path, rules_.may_replace));
  has_hidden_name_ = false;
}

}  // namespace pairex::cli
