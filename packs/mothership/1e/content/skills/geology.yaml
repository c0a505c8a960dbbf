id: skills.geology
type: skill
fields: { tier: trained }
