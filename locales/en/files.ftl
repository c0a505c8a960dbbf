# Files and packs that can't be used.

file-unreadable = { $file } can’t be read: { $reason }.
file-unwritable = { $file } can’t be written: { $reason }.
file-too-large = { $file } is larger than { $limit } MB, the most that Sheaf reads.
file-not-text = { $file } is not UTF-8 text, nor UTF-16 with a byte-order mark. If it is a character or a pack, save it as UTF-8 and try again.
file-empty = { $file } is empty.
file-syntax = { $file } is not valid { $notation }: { $message }
file-syntax-at = { $message } at line { $line }, column { $column }
file-shape = { $file } is not written as the format expects: { $message }.
file-shape-at = { $file } is not written as the format expects at { $at }: { $message }.
file-not-a-character = { $file } is not a character file: it has no “specVersion” or “packs”.
file-not-a-pack = { $file } is not a pack. Give a folder with a pack.yaml in it, a release file, or the .tgz of an npm package.
file-not-a-picture = { $file } is not a PNG, JPEG or WebP picture that Sheaf can read.
file-defined-twice = { $file } defines “{ $key }”, which another file of the pack defines too.

io-not-found = it or its folder doesn’t exist
io-denied = permission was refused
io-full = the disk is full
io-folder = it is a folder

game-missing = This character needs the pack “{ $pack }”, which Sheaf doesn’t have. Install it under Packs, or give it with --pack. The file is untouched.
game-broken = A pack doesn’t load ({ $place }). { $cause }

file-too-many-values = { $file } holds more than { $limit } values, the most that Sheaf reads.
file-changed = { $file } was changed by something else since Sheaf read it.
file-outside = { $file } leads out of the pack’s folder. A pack may only use its own files.
file-not-empty = { $file } has files in it already. Name a new or an empty folder.
archive-too-large = { $file } unpacks to more than Sheaf reads: { $limit } MB in all, { $each } MB a file or { $entries } files.
archive-damaged = { $file } is not a whole .tgz archive. Download it again.
archive-no-release = { $file } has no package/dist/release.json, so it is not a pack.

reloaded = { $name } was changed outside this window, and has been reloaded.
changed-on-both-sides = { $name } was changed here and elsewhere at once. This is the other version; yours is in the library as “{ $copy }”.
conflict-copy-name = { $name } (my changes)
file-gone = This character’s file has been moved or deleted. What you see is still here until you close it.
file-gone-save = Save it there again
file-damaged = { $problem } Sheaf won’t write over it. What you see is the last good version, with your edits.
file-damaged-mend = Keep this version
damaged-title = This file is damaged
damaged-text = { $problem } Its last good version is from { $age }. The damaged file is kept either way.
damaged-restore = Use the last good version
mended = The good version is back. The damaged file is in the bin.
mended-elsewhere = The good version is in your library. The damaged file is where it was.
recovered = Unsaved changes were recovered for { $names }.
crashed = Sheaf stopped unexpectedly last time. A log is in { $file }.
library-move = Move the library…
library-moved-to = The library is now in { $folder }.
bin-restore = Restore from the bin…
bin-empty = The bin is empty.

history = History…
history-of = History of { $name }
history-version = Version { $number }, { $age }
history-none = There are no earlier versions yet. Each save adds one.
history-current = This is the character as it is now.
history-note = Restoring it keeps the present version in the history too.
history-restore = Restore this version
history-restored = Restored the version from { $age }.
age-seconds = { $count ->
    [one] 1 second ago
   *[other] { $count } seconds ago
}
age-minutes = { $count ->
    [one] 1 minute ago
   *[other] { $count } minutes ago
}
age-hours = { $count ->
    [one] 1 hour ago
   *[other] { $count } hours ago
}
age-days = { $count } days ago
file-in-the-way = { $file } exists already and holds something else, so it was left as it is.
file-would-not-open = { $file } was not written, because it would be more than Sheaf can open again ({ $limit } MB, or a million values). Move some of its contents to another file.
in-the-way-title = Replace { $file }?
in-the-way-replace = Replace it
linked-differs = That folder has the linked character { $name } already, as { $file }, and it differs from yours.
linked-leave = Leave it
comments-in-history = Saving { $names } left out some comments. The file as it was is under File → History.
settings-unusable = { $file } has values that Sheaf can’t use, for: { $keys }. Their defaults apply, and the other settings are as you left them.
print-with-notes = Print with the GM’s notes…
file-no-break-space = { $file } has a no-break space in line { $line }, as text copied from a web page may. Replace it with an ordinary space.
file-too-intricate = { $file } nests too deeply or holds too many values, counting what its aliases stand for. Sheaf reads YAML of up to 64 levels and 250,000 values.
file-other-type = { $file } is a file of the type { $kind }, not a character or a pack. Sheaf reads those from JSON and YAML, and cards from Markdown notes.
file-other-app = { $file } comes from { $app }. Sheaf opens characters in the Open Character Format, and can’t read that app’s files.
unknown-key = The key “{ $key }” at { $at } means nothing to Sheaf. It is kept in the file and has no effect. { $hint }
unknown-key-known = The keys there are: { $keys }.
roster = Members
notes-updated = { $count ->
    [one] Updated 1 card of { $name }.
   *[other] Updated { $count } cards of { $name }.
}
notes-not-updated = { $card } was left as it is, because its block in the note can’t be read. { $problem }

copies = Conflict copies
copy-named = Conflict copy of { $name }
copy-found = The library has a conflict copy of { $name }: { $file }. Sheaf uses the original until you choose.
copy-compare = Compare…
copy-title = Two versions of { $name }
copy-note = Two files hold the same character, as happens when it is changed on two devices at once. Tables and links use the original. The version that you don’t keep stays in the bin or the history.
copy-original = Original
copy-copy = Conflict copy
copy-changed = Changed { $age }
copy-keep-original = Keep the original
copy-keep-copy = Keep the copy
copy-differences = What differs
copy-equal = The two are exactly the same.
copy-looks-equal = The two sheets read the same. They differ in something else, such as a picture or a folder.
copy-kept-original = Kept the original of { $name }. The copy is in the bin.
copy-kept-copy = { $name } is now as the copy was. The other version is in the history.
copy-kept-both = The copy is now separate, as “{ $name }”.
