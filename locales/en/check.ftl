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
check-tag-hint = Add it to `tags` in the rules.
check-loop = `{ $name }` depends on itself: { $path }.
check-loop-hint = Make one of them an input, or work it out from something else.
check-item-field = A `{ $of }` has no field `{ $name }`.
check-item-field-hint = Declare it under `contentTypes.{ $of }.fields`.
check-item-required = Every `{ $of }` needs the field `{ $name }`.
check-no-param = The action `{ $action }` has no parameter `{ $name }`.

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

check-missing-text = No text for `{ $key }`.
check-missing-text-hint = Add `{ $key }: …` to { $file }.
check-unused-text = Nothing uses the text `{ $key }`.
check-message = This message’s braces don’t form ICU arguments.
check-message-hint = Close each brace, and give `plural` and `select` an `other` case.
check-html = HTML is not allowed in a description. Use Markdown.
check-round-hint = Round it with floor(…), ceil(…) or round(…).
check-roll-tag = No roll has the tag `{ $tag }`.
