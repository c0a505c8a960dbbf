id: languages.common
type: language
