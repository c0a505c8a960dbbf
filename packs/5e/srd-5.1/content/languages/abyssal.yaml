id: languages.abyssal
type: language
fields: { exotic: true }
