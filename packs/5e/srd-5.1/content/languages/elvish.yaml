id: languages.elvish
type: language
