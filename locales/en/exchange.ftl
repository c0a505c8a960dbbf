# Exports, downloads and translations. Words between backticks are commands, and stay as they are.

export-together = Export with linked characters…
export-bundle = Export with packs inside…
export-selected = Export the selected characters
export-written = { $count ->
    [one] Wrote 1 character to { $file }.
   *[other] Wrote { $count } characters to { $file }.
}
export-own-edition = { $name } is named but not inside, because it is Sheaf’s own edition. Every Sheaf has it, and other apps use the official pack.
export-pack-absent = { $pack } { $version } is named but not inside, because Sheaf doesn’t have it.
export-same-id = Two of these files are different versions of { $name }, and an export holds only one.
export-added = { $count ->
    [one] Added 1 character to your library.
   *[other] Added { $count } characters to your library.
}
export-replaced = { $count ->
    [one] Replaced 1 character. Its earlier version is in its history.
   *[other] Replaced { $count } characters. Their earlier versions are in their histories.
}
export-nothing-new = Your library has these characters already. Nothing was changed.
export-unlisted = A character uses { $pack } { $version }, which the export doesn’t list under “packs”.

arrival-title = Open an export
arrival-note = This is what { $file } holds. Nothing is installed, downloaded or replaced unless you say so.
arrival-add = Add the characters
arrival-add-anyway = Add with my packs
arrival-new = New to your library
arrival-same = In your library already
arrival-differs = Your library has another version
arrival-keep-mine = Keep mine
arrival-replace = Replace mine
arrival-install = Install
arrival-install-named = Install { $name }
standing-same = You have this pack.
standing-own-edition = Sheaf’s own edition stands in for the official pack.
standing-differs = Your pack has this version but other contents, so these characters may get other numbers with it.
standing-missing = You don’t have this pack. Its characters can be added now, and played once it is installed.
standing-embedded = The export has a copy inside.
standing-linked = The export links to { $link }
standing-ask = Ask the sender for it, then drop its file on this window or paste a link to it.

official-packs = Official packs
official-note = The format’s authors publish these games as npm packages. Fetch one with a command such as `npm pack { $package }` and install its .tgz, or paste a link to that file above. Other languages are in a package whose name ends in `-i18n`. Click a game to copy its command.
official-copy = Copy the command for { $name }, { $package }
official-copied = Copied “npm pack { $package }”. Run it in a terminal, and drop the .tgz on this window.
official-how = It is an official pack. Fetch it with `npm pack { $package }` and drop the .tgz on this window, or paste a link to that file.
official-missing = That is the official pack { $name }: “npm pack { $package }” fetches its .tgz.

address-heading = From a link
address-name = Link to a pack
address-to = Link to { $name }
address-hint = An https link to a release.json or a .tgz
address-install = Download and install
address-not-a-link = Paste a whole link, starting with https://. Nothing was downloaded.
address-not-https = Sheaf downloads only from https links, since anything else can be altered on its way. Nothing was downloaded.
address-not-an-integrity = A pack’s integrity is “sha256-” and 44 more characters, as an export gives it. npm’s “sha512-” is another hash. Nothing was installed.
integrity = Integrity
integrity-hint = Its integrity, if you were given one: sha256-…
download = Download
download-named = Download { $name }
download-status = The server has no file to give for { $link } (status { $status }). Check the link.
download-redirected = { $link } leads on to an address that isn’t https, which Sheaf doesn’t follow.
download-untrusted = No secure connection could be made for { $link }. Its server may have a certificate that this computer doesn’t trust.
download-unreachable = { $link } can’t be reached. Check the link and your connection.
download-interrupted = The download of { $link } broke off. Try again.

install-downloading = Downloading: { $received } kB
install-downloading-of = Downloading: { $received } of { $total } kB
install-checking = Checking the pack…
install-cancel = Cancel installing
install-cancelled = Cancelled. The pack was not installed.
install-wrong-integrity = The pack from { $origin } doesn’t match its integrity, so it is another release or has been altered.
install-wrong-pack = { $origin } isn’t { $pack } { $version }, which the export needs.
install-no-integrity = { $origin } holds translations, which have no integrity to check. Install it without one.
install-no-languages = { $origin } is named as a package of translations, but has no language’s JSON file under dist.
translation-named = Translations { $version } for { $pack }
translation-unused = Not in use until its pack is installed
translation-older-title = Use older translations?
translation-older = “{ $name }” would take the place of newer ones that are installed.

cli-export = Write characters, with those that they link to, as one export
cli-export-files = Character files
cli-export-output = The .json or .yaml file to write, in place of standard output
cli-export-embed = Put their packs inside, apart from Sheaf’s own editions
cli-export-extension = An export is written as JSON or YAML, so { $file } must end in .json, .yaml or .yml.
cli-export-of-export = { $file } is an export already. “sheaf convert” writes it in another notation.
cli-export-read = { $file } is an export of: { $names }.
cli-export-unchanged = --save doesn’t change an export. Open it in the window, which adds its characters to your library.
cli-pack-embedded = { $name }: the copy inside the export is used, and isn’t installed.
cli-pack-own-edition = { $name }: Sheaf’s own edition stands in for the official pack.
cli-pack-given = { $name }: the pack that you gave is used, though it doesn’t match the export’s integrity.
cli-pack-altered = { $name }: the copy inside the export doesn’t match its integrity, so it has been altered.
cli-pack-differs = { $name }: the installed pack doesn’t match the export’s integrity. Give the one to use with --pack.
cli-pack-linked = { $name } isn’t installed. The export links to { $link }, which “sheaf install” can fetch.
cli-pack-missing = { $name } isn’t installed, nor inside the export.
cli-install = Install a pack or its translations
cli-install-source = A folder, a release, a .tgz, or an https link to one of those files
cli-install-integrity = Refuse any release but the one with this sha256-…
cli-install-replaces = “{ $name }” would replace something else that Sheaf has. Give --force to replace it. Nothing was changed.
