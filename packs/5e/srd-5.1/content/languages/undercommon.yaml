id: languages.undercommon
type: language
fields: { exotic: true }
