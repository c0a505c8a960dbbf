# The command line.

cli-about = A character sheet for any tabletop RPG
cli-files = Character files to open in the window
cli-pack = A pack folder or release to use ahead of the built-in packs
cli-lang = The language of text, as a tag such as “de”
cli-show = Print a character’s sheet
cli-file = A character file, in JSON or YAML
cli-show-json = Print everything the engine computes, as JSON
cli-convert = Write a character as JSON or YAML, its cards as a note, or characters as a PDF
cli-convert-out = The file to write: .json, .yaml, .yml, .md or .pdf
cli-call = Answer engine calls, one JSON request per line of standard input

cli-warning = warning: { $message }
cli-error = error: { $message }
cli-unknown-extension = { $file } must end in .json, .yaml, .yml, .md or .pdf.
cli-no-window = The window can’t open: { $reason }. It needs a display and OpenGL; “sheaf show FILE” needs neither.
cli-issues = Rules issues
cli-pending = To choose
cli-offers = Offers
cli-applied = Applied

cli-roll = Roll one of a character’s actions, or list them
cli-roll-name = An action’s ID or name, or a card’s roll as Card/Roll
cli-roll-faces = The faces to use in order, such as 17,3
cli-roll-seed = A number that gives the same faces every time
cli-roll-modifier = Dice or a number to add to this roll
cli-roll-param = A value for one of the action’s parameters
cli-roll-situational = A value for a situational choice
cli-roll-choose = The answer to a choice that has no recommendation, or an offer to take, such as a reroll
cli-roll-entry = The copy whose action it is
cli-roll-save = Write the changes back to the file
cli-roll-json = Print the result as JSON
cli-not-a-pair = expected a name, then =, then a value
cli-roll-unknown = This character can’t roll “{ $name }” now. Leave the name out to list what it can.
cli-roll-ambiguous = “{ $name }” could be any of these: { $list }.
cli-roll-no-param = This action has no parameter “{ $name }”.
cli-roll-needs-choice = { $prompt } Answer with --choose and one of: { $list }.
cli-roll-declined = Not taken: { $name } (--choose { $option })
cli-roll-needs-window = This action needs answers that only the window or “sheaf call” can give.

cli-new = Make a finished random character
cli-new-pack = The ID of the game’s pack
cli-new-start = The creation start, if not the pack’s first random one
cli-new-seed = A number that gives the same character every time
cli-new-output = The file to write, in place of standard output
cli-new-no-starts = The pack “{ $pack }” has no way to create a character by itself.
cli-new-which-start = Give --start one of this pack’s starts: { $list }.

cli-check = Check packs, characters and notes
cli-check-paths = Pack folders, releases, characters or notes
cli-check-json = Print the problems as JSON
cli-build = Write a pack’s release, with its text
cli-build-pack = A pack’s folder, or the ID of a built-in pack
cli-build-output = Write to this file, in place of printing
cli-build-previous = Refuse a release that characters of this earlier one couldn’t be upgraded to
cli-init = Start a new pack
cli-init-folder = A new or empty folder, which also names the pack
cli-init-done = Wrote a small game to { $folder }. See it with: sheaf preview { $folder }
cli-preview = Open the pack studio
cli-preview-folder = The pack’s folder
cli-convert-paper = The size of a PDF’s pages
cli-force = Replace a file even if it holds something else
cli-needs-force = Name another file, or give --force to replace it.
cli-earlier-kept = { $file } held comments or a character that it no longer has. The earlier file is in its history: { $kept }
cli-convert-several = Several characters fit only in a PDF. Convert them one at a time; the last file named is the one that is written. Nothing was changed.
cli-convert-gm-notes = Print a table with the GM’s and the NPCs’ notes
