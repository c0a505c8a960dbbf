id: languages.dwarvish
type: language
