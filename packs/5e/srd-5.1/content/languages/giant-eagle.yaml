id: languages.giant-eagle
type: language
tags: [monster]
fields: { exotic: true }
