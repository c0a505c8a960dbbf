id: skills.chemistry
type: skill
fields: { tier: trained, towardMaster: false }
