# Files and packs that can't be used.

file-unreadable = { $file } can’t be read: { $reason }.
file-unwritable = { $file } can’t be written: { $reason }.
file-too-large = { $file } is larger than { $limit } MB, the most that Sheaf reads.
file-not-text = { $file } is not UTF-8 or UTF-16 text. If it is a character or a pack, save it as UTF-8 and try again.
file-empty = { $file } is empty.
file-syntax = { $file } is not valid { $notation }: { $message }
file-shape = { $file } is not written as the format expects: { $message }.
file-shape-at = { $file } is not written as the format expects at { $at }: { $message }.
file-not-a-character = { $file } is not a character file: it has no “specVersion” or “packs”.
file-not-a-pack = { $file } is not a pack. Give a folder with a pack.yaml in it, or a release file.
file-not-a-picture = { $file } is not a PNG, JPEG or WebP picture that Sheaf can read.
file-defined-twice = { $file } defines “{ $key }”, which another file of the pack defines too.

io-not-found = it or its folder doesn’t exist
io-denied = permission was refused
io-full = the disk is full
io-folder = it is a folder

game-missing = This character needs the pack “{ $pack }”, which Sheaf doesn’t have. Give its folder or release with --pack.
game-broken = A pack doesn’t load ({ $place }). { $cause }
