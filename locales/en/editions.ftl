# Characters of other versions of a pack.

version-newer = This character was saved with { $pack } { $pinned }, which is newer than the { $version } that Sheaf has. Install that version, or a newer Sheaf. Its file is untouched.
upgrade-grants-copied = What came with another item is now held on its own.
upgrade-new-choice = { $name } is a new choice.
