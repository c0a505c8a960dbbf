id: languages.goblin
type: language
