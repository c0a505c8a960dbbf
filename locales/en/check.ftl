# What is wrong with a pack. Words between backticks are keys and IDs, and stay as they are.

check-error = { $place }: error: { $cause }
check-warning = { $place }: warning: { $cause }
check-summary = { $errors ->
    [one] 1 error
   *[other] { $errors } errors
}, { $warnings ->
    [one] 1 warning
   *[other] { $warnings } warnings
}
build-refused = No release was written, because the pack has errors.

check-did-you-mean = Did you mean `{ $name }`?
check-known = Here it can be: { $list }.
check-syntax = This can’t be read: { $message }.
check-syntax-hint = Look at the indentation, and put quotes around text that has “: ” or “ #” in it, or starts with a bracket or a quote.
check-unknown-key = Unknown key `{ $key }`.
check-unknown-word = Unknown value `{ $word }`.
check-missing-key = { $count ->
    [one] { $keys } is missing.
   *[other] One of these is missing: { $keys }.
}
check-excluded = `{ $key }` doesn’t go with this `{ $other }`.
check-expected = { $kind ->
    [text] Expected text.
    [formula] Expected a formula, a number, true or false.
    [boolean] Expected true or false.
    [integer] Expected a whole number, and not one this low.
    [number] Expected a number.
    [list] Expected a list.
    [map] Expected keys with values.
   *[other] Expected a plain value.
}
check-quote-hint = Put it in quotes.
check-misspelt = `{ $text }` is not a valid name here.
spelling-dotted = Use lowercase words with hyphens and dots, like `gear.long-rope`.
spelling-slug = Use lowercase words with hyphens, like `long-rest`.
spelling-name = Use one word that starts in lowercase, like `hitDice`.
spelling-field = Use words with dots and no hyphens, like `hitDice.max`: in a formula, a hyphen is a minus.
spelling-version = Use three numbers, like `0.1.0`.
spelling-language = Use a language tag, like `en` or `pt-BR`.
spelling-licence = Use an SPDX name, like `CC-BY-4.0`.
check-empty-list = This list needs at least one entry.
check-twice = `{ $id }` is defined twice.
check-twice-hint = Another file of the pack has it too.
check-id-path = The ID `{ $id }` doesn’t match the file’s path.
check-id-path-hint = Call it `{ $id }`, or move the file to { $file }.
check-licence = The licence { $licence } needs `{ $key }`.
check-licence-hint = Add it to the manifest, in the words that the licence asks for.
check-reserved-id = The ID `homebrew` is kept for characters’ own content.
check-dependency-hint = Install that pack, or give it with --pack.

check-no-field = No field named `{ $name }`.
check-no-name = `{ $name }` names nothing that can be used here.
check-formula-syntax = This formula can’t be read: expected { $expected } here.
check-no-such = { $kind ->
    [field] No field named `{ $name }`.
    [type] No content type named `{ $name }`.
    [action] No action named `{ $name }`.
    [bands] No result bands named `{ $name }`.
    [item] No item named `{ $name }`.
    [group] No group named `{ $name }`.
   *[other] `{ $name }` names nothing.
}
check-unknown-tag = No pack declares the tag `{ $tag }`.
check-tag-hint = Add it to `tags` in the rules.
check-not-a-member = The tag `{ $tag }` is not among this value’s `members`.
check-loop = `{ $name }` depends on itself: { $path }.
check-loop-hint = Make one of them an input, or work it out from something else.
check-item-field = A `{ $of }` has no field `{ $name }`.
check-item-field-hint = Declare it under `contentTypes.{ $of }.fields`.
check-item-required = Every `{ $of }` needs the field `{ $name }`.
check-item-value = The field `{ $name }` can’t hold this.
check-integers-hint = Expected a list of whole numbers.
check-unique-hint = Expected a list of names, each only once.
check-item-type = `{ $name }` is not of the type `{ $of }`.
check-no-param = The action `{ $action }` has no parameter `{ $name }`.
check-not-taken = `{ $name }` doesn’t take `{ $value }`.
check-derived-param = `{ $name }` has a `formula`, so it can’t be given a value.
check-derived-param-hint = Give the parameters that it is worked out from.
check-long-decimal = `{ $number }` is rounded to six places.

check-no-group = `{ $name }` is in no group, so it shows under Other.
check-no-group-hint = Give it `groups` or `hidden` under `display.fields`.
check-group-hint = Add it to `display.groups`.
check-empty-group = The group `{ $name }` has no fields, so it never shows.
check-empty-group-hint = Give a field `groups: [{ $name }]`, or the group a `members` query.
check-group-kind = The group `{ $name }` holds actions or content, so a field can’t be in it.
check-hidden-hint = A hidden field shows in no group.
check-hint-for-nothing = A `{ $of }` has no `{ $name }`, so these hints do nothing.
check-widget-type = This widget can’t hold a value of this type, so it is ignored.
check-widget-max = Dots and tracks need a maximum, so this shows as a number.
check-widget-max-hint = Give the field a `max`, or a companion `as: max`.
check-format-type = This format is for numbers, so it does nothing here.
check-companion-itself = A value can’t be its own companion.
check-companion-role = A tile has at most one `modifier`, one `max` and one `detail`.
check-companion-hidden = `{ $name }` is hidden, so it can’t be a companion.
check-companion-chain = `{ $name }` has companions of its own, so it can’t be one.
check-companion-number = A `modifier` or a `max` is a number beside a number. Anything can be a `detail`.

check-missing-text = No text for `{ $key }`.
check-missing-text-hint = Add `{ $key }: …` to { $file }.
check-unused-text = Nothing uses the text `{ $key }`.
check-phrase = A prerequisite goes into a sentence, so it shouldn’t be one.
check-phrase-hint = Write only what is needed, like “Strength 13”.
check-slot-prompt = This prompt reads the same for every slot.
check-slot-prompt-hint = Put `{"{slot}"}` in it.
check-argument = This text is given no argument `{ $name }`.
check-argument-item-hint = It can have `name`, `tags`, an item field, `texts_<text>`, `self_<key>` or `tag_<tag>`, with `has_` before or `_name` after.
check-argument-headline-hint = It can have `field_<field>`, `type_<type>` or `link_<slot>`, with `_` for each dot.
check-argument-none-hint = It takes none. To show braces, put them between apostrophes.
check-argument-ambiguous = `{ $name }` could be `{ $first }` or `{ $second }`. Rename one of them.
check-message-unclosed = This brace isn’t closed where its argument ends.
check-message-stray = This brace closes nothing, so it is shown.
check-message-brace-hint = To show a brace, put it between apostrophes.
check-message-name = This is not the name of an argument.
check-message-name-hint = Use letters, digits and `_`, which also stands for a dot or a hyphen.
check-message-kind = `{ $word }` is not a kind of argument.
check-message-offset = `offset` needs a number after it.
check-message-case-text = The case `{ $word }` has no text.
check-message-case-hint = Write each case as one word, then its text in braces.
check-message-other = This `{ $word }` needs an `other` case.
check-message-deep = These arguments are nested too deeply.
check-message-case = No number takes the case `{ $word }`.
check-message-style = `{ $word }` is no number style that Sheaf knows, so it is ignored.
check-message-style-hint = Use `integer`, `percent`, or a skeleton such as `::sign-always .00`.
check-html = HTML is not allowed in a description. Use Markdown.
check-round-hint = Round it with floor(…), ceil(…) or round(…).

check-reserved = The format keeps the name `{ $name }` for itself here.
check-reserved-hint = Use any name but { $list }.
check-field-root = `{ $name }` has a meaning of its own in formulas, so other apps refuse a field that starts with it.
check-field-root-hint = Start the ID with another word.
check-field-keyword = No formula can read `{ $name }`, because part of it is a reserved word.
check-name-from-field = A name can only come from a field of the type `string`, which `{ $name }` is not.
check-name-from-state = A copy’s name can only come from a state key of the type `string`, which `{ $name }` is not.
check-name-from-hint = Declare one under `state`.
check-computed-is-state = `{ $name }` is a state key already, so a computed value needs another name.
check-per-copy = Only a content type’s `fields` can be `perCopy`.
check-open = No pack can add values to this enum, so it can’t be `open`.
check-open-hint = A field, an item field or a state key can be, and so can a parameter of the rules’ or an item’s action.
check-view-nested = `{ $name }` and `{ $other }` can’t both be read of another character, because one starts the other.
check-view-field = The game has no field `{ $name }` of this type.
check-view-hint = If the participants play another game, name it in the role’s `pack`.
check-view-open = This can be `open` only if the field `{ $name }` is an open enum.
check-link-start = The game of the link `{ $link }` has no start `{ $name }`.
check-standard-copies = Every character gets { $count } standard copies of `{ $of }`, but may have only { $max }.

check-add-as = Values and inline options have no copies to add.
check-add-as-hint = `addAs` goes with a query or `items`.
check-active-when = With `activate: false` the picks are never active, so this holds back only the choice’s own `effects`.
check-unique-pack = This group belongs to `{ $pack }`, which is neither this pack nor one that it depends on.
check-preset-copy = `{ $name }` adds its picks as copies, so a grant can’t preset it. Leave it to the player.
check-owner-self = The rules have no content for `self` to mean.
check-owner-self-hint = Name the item that has the choice.
check-no-choice = `{ $item }` has no choice `{ $name }`.

check-no-results = `{ $action }` has an outcome but no `results`, so what comes of it has no text.
check-no-results-hint = List its results, or name a set of `bands`.
check-done = This step never offers `#done`.
check-done-hint = Give it a `repeat` whose `min` is below its `max`.
check-random-pauses = A random start stops at this step to ask.
check-random-pauses-hint = Give it `recommend` or `random`.
check-grant-only = `{ $name }` is `grantOnly`, so it can’t be added.
check-grant-only-hint = Grant it, offer it in a choice, or give the item `grantOnly: false`.
check-effect-place = An effect with `op: { $op }` can’t be here.
check-effect-place-hint = Put it in the `effects` of an item, a content type or the rules.
check-from-self = The rules have no item of their own, so this can only be `any`.
check-band-value = This does nothing to the roll of `{ $action }`, because the bands `{ $set }` have no `value`.
check-band-value-hint = Give the set a `value`, or leave out `band` to bound the total.
