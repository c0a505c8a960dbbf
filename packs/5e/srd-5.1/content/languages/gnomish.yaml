id: languages.gnomish
type: language
