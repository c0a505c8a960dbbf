id: contacts.contact
type: contact
