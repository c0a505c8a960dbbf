id: languages.giant
type: language
