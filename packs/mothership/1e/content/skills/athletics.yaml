id: skills.athletics
type: skill
fields: { tier: trained, towardMaster: false }
