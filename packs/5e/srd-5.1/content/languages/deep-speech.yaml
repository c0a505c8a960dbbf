id: languages.deep-speech
type: language
fields: { exotic: true }
