# The GM's table.

tables = Tables
table-new = New table
table-numbered = Table { $number }
table-line = { $round ->
    [0] { $count } in play
   *[other] Round { $round } · { $count } in play
}
table-empty = Nobody is here yet. Add heroes from your library, monsters from a game’s stat blocks, or just a name.
table-add = Add…
table-add-first = Add members…
table-added = { $count ->
    [one] Added 1 NPC.
   *[other] Added { $count } NPCs.
}
table-back = Back to { $name }
undo-partly = Undone, except for { $names }, changed again since. Undo on that sheet goes further back.
npc = NPC

turn-first = First turn
turn-next = Next turn
order = Turn order
order-roll = Roll order
order-sort = Sort order
order-choose = Turn order…
order-of = Turn order of { $name }
order-newcomers = Only for those without a number
order-again = Start again for everyone
order-end = Stop taking turns
order-which = What decides who goes first? Sheaf remembers it for this game. You can also type numbers, or drag members by their pictures.
order-by-hand = Type a number before each name, or drag members by their pictures.
order-by-roll = Roll { $name }
order-by-field = Highest { $name }
order-unrolled = No number came out for { $names }. Type one before the name.

member-details = Details of { $name }
member-has-turn = Details of { $name }, whose turn it is
member-open = Open the full sheet
member-open-named = Open the sheet of { $name }
member-drag = Move { $name }
member-drag-hint = Drag to change the order.
member-name = Member’s name
member-note = Note on { $name }
member-note-hint = Add a note
member-missing = Missing: this character is no longer in your library.
member-unreadable = This NPC can’t be read. It is kept in the table’s file as it is.
member-target = Target
member-mark = Target { $name }
member-rolls = All rolls of { $name }
member-roll = { $name } rolls { $roll }
member-give-turn = Give the turn
member-keep = Move to the library
member-remove = Remove from the table
template-keep = Keep as a template
template-kept = Kept in { $folder }. Any table’s Add… makes copies of it.
folder-templates = Templates

pool-change = Change { $pool } of { $name }
pool-change-hint = Type an amount such as 7, 12+5, 2d6 or 10 fire, and press Enter. Without a sign it does harm; + adds and − takes off.
marked = { $count ->
    [one] 1 target
   *[other] { $count } targets
}
marked-hint = Rolls are aimed at them.
marked-all = the targets
marked-effect = Effect on the targets
marked-remove = Remove the targets from the table
marked-clear = Clear the targets

adding-title = Add members · { $count } in play
adding-stat-blocks = Stat blocks
adding-name = Name only
adding-add = Add
adding-seated = In play
adding-seat = { $name } at the table
adding-count = Add { $count } × { $name }
adding-no-stat-blocks = This game has no stat blocks. Choose another game, make NPCs at random, or add a name.
adding-no-characters = Your library has no characters yet. Stat blocks, random NPCs and names need none.
adding-open-file = Add { $name } to the library, to seat them here
adding-name-note = For anyone or anything that takes a turn and needs no sheet: a crowd, a fire, the rising tide.
adding-name-box = Name of the newcomer

clocks = Clocks
clock = Clock
clock-add = Add a clock
clock-name = What it counts
clock-segments = { $count } segments
clocks-none = No clocks. Use + to count down to something.
member-menu = More for { $name }

turn-start-own = Start my turn
turn-end-own = End my turn
turn-clock-failed = The turn has changed, but what that does to { $name } is left to you. { $problem }
