id: skills.zoology
type: skill
fields: { tier: trained }
