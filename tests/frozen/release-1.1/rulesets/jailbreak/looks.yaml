# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: How the jail's tiles and cards are drawn. The pictures are our own.

change:
  tiles.jail_tile.mental_ward: {look: {colour: "#d9d9d2"}}
  tiles.jail_tile.entrance: {look: {colour: "#d3b03c", landmark: true}}
  tiles.jail_tile.cell_block: {look: {colour: "#667a94"}}
  tiles.jail_tile.execution_chamber: {look: {colour: "#a8463f"}}
  tiles.jail_tile.mess_hall: {look: {colour: "#c9843b"}}
  tiles.jail_tile.exercise_yard: {look: {colour: "#6f9455"}}
  tiles.jail_tile.infirmary: {look: {colour: "#4f9e94"}}
  tiles.jail_tile.library: {look: {colour: "#8b6cc0"}}
  tiles.jail_tile.solitary: {look: {colour: "#70687d"}}
  tiles.jail_tile.wardens_office: {look: {colour: "#4670b8"}}
  tiles.jail_tile.hole: {look: {colour: "#574a42"}}

  cards.jail_event.get_out_of_jail:
    look: {colour: "#d9a420", icon: M7 7a5 5 0 1 0 .01 0M12 12H23M18 12V16M22 12V17, landmark: true}
  cards.jail_event.service_pistol: {look: {colour: "#b0792a", icon: M2 6H22V11H13L11 13H9L8 20H2L4 11H2Z}}
  cards.jail_event.barbell: {look: {colour: "#b0792a", icon: M1 12H23M3 6H7V18H3ZM17 6H21V18H17Z}}
  cards.jail_event.shiv: {look: {colour: "#b0792a", icon: M9 13L22 2L12 16ZM9 16L3 22}}
  cards.jail_event.last_meal: {look: {colour: "#3b82b8", icon: M2 17A10 10 0 0 1 22 17ZM1 20H23M12 4V7}}
  cards.jail_event.loose_strap: {look: {colour: "#3b82b8", icon: M7 6H17V18H7V6M12 12H22M0 9H6V15H0Z}}
  cards.jail_event.lockdown: {look: {colour: "#b5495b", icon: M4 10H20V22H4ZM11 14V19H13V14ZM7 10V7A5 5 0 0 1 17 7V10}}
  cards.jail_event.slippery_floor:
    look: {colour: "#b5495b", icon: M2 7q3 -4 7 0t7 0t6 0M2 13q3 -4 7 0t7 0t6 0M2 19q3 -4 7 0t7 0t6 0}
  cards.jail_event.rotten_meat:
    look:
      colour: "#5f9140"
      icon: M2 17C2 9 22 9 22 16S2 25 2 17ZM7 8q-2 -2 0 -3t0 -3M12 8q-2 -2 0 -3t0 -3M17 8q-2 -2 0 -3t0 -3
  cards.jail_event.stir_crazy: {look: {colour: "#b5495b", icon: M20 12A8 8 0 1 1 16 5M14 9L22 9L19 1Z}}
  cards.jail_event.shakedown:
    look:
      colour: "#b5495b"
      icon: M8 9Q8 4 12 1Q16 4 16 9ZM8 10.5H16V19H8ZM7 20.5H17V23H7ZM3 8L1 12L3 16M21 8L23 12L21 16
  cards.jail_event.riot:
    look: {colour: "#5f9140", icon: M12 0L14 7L22 3L18 10L24 14L17 16L18 23L12 18L6 23L7 16L0 13L7 10L3 3L10 7Z}
  cards.jail_event.snitch: {look: {colour: "#b5495b", icon: M1 12Q12 0 23 12Q12 24 1 12M12 8a4 4 0 1 0 .01 0Z}}
  cards.jail_event.good_behaviour:
    look: {colour: "#3b82b8", icon: M12 1L21 5Q21 18 12 23Q3 18 3 5ZM7 12L11 17L17 9L15.5 7.5L11 13.5L8.5 10.5Z}
  cards.jail_event.transfer: {look: {colour: "#b5495b", icon: M8 21V8M3 8L8 1L13 8ZM16 3V16M11 16L16 23L21 16Z}}
  cards.jail_event.second_wind:
    look: {colour: "#3b82b8", icon: M2 9H15a3 3 0 1 0 -3 -3M2 13H19a3 3 0 1 1 -3 3M2 17H10}

  state.player.jailed: {look: {colour: black, icon: M3 3H21M3 21H21M6 3V21M12 3V21M18 3V21}}
  state.player.jacketed: {look: {colour: white, icon: M8 2Q12 6 16 2L22 6V22H2V6L8 2M3 9L21 18M21 9L3 18}}
