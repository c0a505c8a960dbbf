# The command line.

cli-about = A character sheet for any tabletop RPG
cli-files = Character files to open in the window
cli-pack = A pack folder or release to use ahead of the built-in packs
cli-lang = The language of text, as a tag such as “de”
cli-show = Print a character’s sheet
cli-file = A character file, in JSON or YAML
cli-show-json = Print everything the engine computes, as JSON
cli-convert = Write a character as JSON or YAML
cli-convert-out = The file to write: .json, .yaml or .yml
cli-call = Answer engine calls, one JSON request per line of standard input

cli-warning = warning: { $message }
cli-error = error: { $message }
cli-unknown-extension = { $file } must end in .json, .yaml or .yml.
cli-no-window = The window can’t open: { $reason }. It needs a display and OpenGL; “sheaf show FILE” needs neither.
cli-issues = Rules issues
cli-pending = To choose
cli-offers = Offers
cli-applied = Applied
