// Who may read a file. Failures are as in files.hpp.
#pragma once

#include "cli/system/files.hpp"

namespace pairex::cli::os {

/// Makes a regular file accessible only to its owner. Other kinds of file are left unchanged.
[[nodiscard]] bool make_private(int descriptor);
/// Takes from a draft that was created private any rights that its folder has passed on to it.
[[nodiscard]] bool keep_private(int descriptor);
[[nodiscard]] bool create_private_folder(const Path& path);

/// Gives a draft the rights of the file at `old`, which it will replace. docs/files.md says what
/// happens to those that the user may not give.
[[nodiscard]] bool copy_rights(const Path& old, int descriptor);

/// Gives a private draft the owner of the file at `old`, if that is private too and no other user
/// could have planted it in `folder`.
[[nodiscard]] bool copy_trusted_owner(const Path& old, const Path& folder, int descriptor);

}  // namespace pairex::cli::os
