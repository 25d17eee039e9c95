// The steps by which a new file appears whole. Failures are as in files.hpp.
#pragma once

#include "cli/system/descriptor.hpp"
#include "cli/system/files.hpp"

namespace pairex::cli::os {

/// Whether the user may change that file.
[[nodiscard]] bool may_write(const Path& path);

/// A file in that folder that has no name, where the system can later give it one.
[[nodiscard]] int create_unnamed(const Path& folder, bool is_private);
/// Never replaces a file.
[[nodiscard]] bool name_unnamed(int descriptor, const Path& path);

/// A file under a name that was free. Windows deletes it if the process ends before `rename_draft`.
[[nodiscard]] int create_named(const Path& path, bool is_private);
/// It may close the draft.
[[nodiscard]] bool rename_draft(Descriptor& draft, const Path& from, const Path& to,
                                bool may_replace);

/// Waits until the bytes are on the disk.
[[nodiscard]] bool synchronise(int descriptor);
/// The same for the names in a folder, if the system can.
void synchronise_folder(const Path& folder);

}  // namespace pairex::cli::os
