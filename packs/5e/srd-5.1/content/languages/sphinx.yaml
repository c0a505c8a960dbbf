id: languages.sphinx
type: language
tags: [monster]
fields: { exotic: true }
