id: languages.orc
type: language
