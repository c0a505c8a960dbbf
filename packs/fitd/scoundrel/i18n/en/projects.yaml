projects.clock-4.name: 4-segment project
projects.clock-4.description: A short job, of about two activities.
projects.clock-6.name: 6-segment project
projects.clock-6.description: A tricky job, of about three activities.
projects.clock-8.name: 8-segment project
projects.clock-8.description: A hard job, of about four activities.
projects.clock-12.name: 12-segment project
projects.clock-12.description: A very long job, of about six activities.
projects.invent.name: Invent a design
projects.invent.description: Filling the clock adds the design to your sheet.
projects.learn-ritual.name: Learn a ritual
projects.learn-ritual.description: Filling the clock adds the ritual to your sheet.
