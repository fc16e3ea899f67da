# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: How the map, the pieces and the cards are drawn. The pictures are our own.

change:
  spaces.road: {look: {colour: "#7d848c"}}
  spaces.building: {look: {colour: brown}}
  spaces.door: {look: {colour: "#e3b877", icon: M6 21V4H18V21M14 13V13.1}}
  spaces.ground: {look: {colour: teal}}
  pieces.zombie:
    look:
      symbol: z
      colour: "#b4cf78"
      icon: M12 2C6 2 4 6 4 10Q4 14 7 16V21H17V16Q20 14 20 10C20 6 18 2 12 2ZM8.5 8a2.4 2.4 0 1 0 .01 0ZM15.5 9a1.7
        1.7 0 1 0 .01 0ZM9.5 17h1.2v4H9.5ZM13.3 17h1.2v4h-1.2Z
  state.space.heart:
    look: {symbol: "+", colour: red, icon: M12 21C3 14 1 10 3 6C5 2 10 3 12 7C14 3 19 2 21 6C23 10 21 14 12 21Z}
  state.space.bullet:
    look: {symbol: "!", colour: yellow, icon: M8 9Q8 4 12 1Q16 4 16 9ZM8 10.5H16V19H8ZM7 20.5H17V23H7Z}
  state.player.life: {look: {colour: red, icon: M12 21C3 14 1 10 3 6C5 2 10 3 12 7C14 3 19 2 21 6C23 10 21 14 12 21Z}}
  state.player.bullets: {look: {colour: yellow, icon: M8 9Q8 4 12 1Q16 4 16 9ZM8 10.5H16V19H8ZM7 20.5H17V23H7Z}}
  state.player.kills:
    look:
      colour: "#b4cf78"
      icon: M12 2C6 2 4 6 4 10Q4 14 7 16V21H17V16Q20 14 20 10C20 6 18 2 12 2ZM8.5 8a2.4 2.4 0 1 0 .01 0ZM15.5 9a1.7
        1.7 0 1 0 .01 0ZM9.5 17h1.2v4H9.5ZM13.3 17h1.2v4h-1.2Z
  zones.deck:
    look:
      colour: "#41602f"
      icon: M12 2C6 2 4 6 4 10Q4 14 7 16V21H17V16Q20 14 20 10C20 6 18 2 12 2ZM8.5 8a2.4 2.4 0 1 0 .01 0ZM15.5 9a1.7
        1.7 0 1 0 .01 0ZM9.5 17h1.2v4H9.5ZM13.3 17h1.2v4h-1.2Z
  zones.stack: {look: {colour: "#4a5560", icon: M2 9H9V2M15 2V9H22M22 15H15V22M9 22V15H2}}

  tiles.town_tile.helipad:
    look: {colour: "#39424c", icon: M12 0a12 12 0 1 0 .01 0M8 7V17M16 7V17M8 12H16, landmark: true}
  tiles.town_tile.army_surplus: {look: {colour: "#77803f"}}
  tiles.town_tile.drug_store: {look: {colour: "#4f9e94"}}
  tiles.town_tile.florist: {look: {colour: "#cf7d9f"}}
  tiles.town_tile.gas_station: {look: {colour: "#d08a33"}}
  tiles.town_tile.skate_shop: {look: {colour: "#8b6cc0"}}
  tiles.town_tile.hardware_store: {look: {colour: "#9a7550"}}
  tiles.town_tile.toy_store: {look: {colour: "#d3b03c"}}
  tiles.town_tile.police_station: {look: {colour: "#4670b8"}}
  tiles.town_tile.sporting_goods: {look: {colour: "#4e9cc4"}}
  tiles.town_tile.fire_station: {look: {colour: "#c24b3d"}}
  tiles.town_tile.lawn_and_garden: {look: {colour: "#5c9a52"}}
  tiles.town_tile.hospital: {look: {colour: "#d9d9d2"}}

  cards.event.all_the_marbles:
    look: {colour: "#b0792a", icon: M7 12a4.5 4.5 0 1 0 .01 0ZM17 12a4.5 4.5 0 1 0 .01 0ZM12 3a4.5 4.5 0 1 0 .01 0Z}
  cards.event.chainsaw:
    look:
      colour: "#b0792a"
      icon: M1 10H10V19H1ZM11 12H21Q25 14.5 21 17H11ZM3 10V6H8V10M13 10V12M16 10V12M19 10V12M13 17V19M16 17V19M19
        17V19
  cards.event.fire_axe: {look: {colour: "#b0792a", icon: M4 21L16 5M11 6L14 3Q17 7 23 7Q23 14 16 16Q16 10 11 6Z}}
  cards.event.first_aid_kit:
    look: {colour: "#b0792a", icon: M2 7H22V21H2ZM10.5 9.5v3h-3v3h3v3h3v-3h3v-3h-3v-3ZM8 6V3H16V6}
  cards.event.grenade:
    look: {colour: "#b0792a", icon: M11 7C2 8 3 23 11 23S20 8 11 7ZM8 3H14V6H8ZM14 4Q21 6 21 15}
  cards.event.lots_of_ammo:
    look: {colour: "#b0792a", icon: M2 9L4.5 2L7 9V22H2ZM9.5 9L12 2L14.5 9V22H9.5ZM17 9L19.5 2L22 9V22H17Z}
  cards.event.molotov_cocktail:
    look: {colour: "#b0792a", icon: M9 8H13V12L16 14V23H6V14L9 12ZM11 7Q8 3 15 0Q13 3 17 3Q16 7 11 7Z}
  cards.event.skateboard:
    look: {colour: "#b0792a", icon: M1 9Q2 12 6 12H18Q22 12 23 9M7 14a2.3 2.3 0 1 0 .01 0ZM17 14a2.3 2.3 0 1 0 .01 0Z}
  cards.event.shotgun:
    look: {colour: "#b0792a", icon: M0 13L7 9H24V11.5H19V13.5H13V11.5H9L2 18ZM9 12Q10 16 12 13}
  cards.event.adrenaline_rush: {look: {colour: "#3b82b8", icon: M14 1L4 14H11L9 23L20 9H13Z}}
  cards.event.keys_are_still_in_it:
    look:
      colour: "#3b82b8"
      icon: M1 17V12L5 11L8 6H16L19 11L23 12V17ZM9 8L7.5 11H16.5L15 8ZM6 17.5a2 2 0 1 0 .01 0ZM18 17.5a2 2 0 1 0 .01
        0Z
  cards.event.much_needed_rest:
    look: {colour: "#3b82b8", icon: M13 2A10 10 0 1 0 22 15A8 8 0 0 1 13 2ZM16 4H21L16 9H21}
  cards.event.alternate_food_source:
    look: {colour: "#3b82b8", icon: M9 15C6 7 14 -1 20 4S17 18 9 15ZM9 15L4 20M2 19L5 22}
  cards.event.bad_sense_of_direction: {look: {colour: "#b5495b", icon: M7 22V9A5 5 0 0 1 17 9V15M12 14H22L17 21Z}}
  cards.event.brain_cramp: {look: {colour: "#b5495b", icon: M12 12q2 -2 3 0t-3 4t-6 -4t6 -8t10 8t-10 10}}
  cards.event.butter_fingers: {look: {colour: "#b5495b", icon: M12 1Q20 12 19 16A7 7 0 0 1 5 16Q4 12 12 1Z}}
  cards.event.claustrophobia: {look: {colour: "#b5495b", icon: M1 7L8 12L1 17ZM23 7L16 12L23 17ZM10 3V21M14 3V21}}
  cards.event.fear:
    look:
      colour: "#b5495b"
      icon: M4 22V10A8 8 0 0 1 20 10V22L16 19L12 22L8 19ZM8 8h2v3H8ZM14 8h2v3H14ZM12 13a2 2 0 1 0 .01 0Z
  cards.event.hysterical_paralysis: {look: {colour: "#b5495b", icon: M5 3H10V21H5ZM14 3H19V21H14Z}}
  cards.event.not_dead_yet:
    look: {colour: "#b5495b", icon: M5 20V9A7 7 0 0 1 19 9V20ZM11 6V9H8V11H11V17H13V11H16V9H13V6ZM2 22H22}
  cards.event.where_did_everybody_go:
    look: {colour: "#b5495b", icon: M7 8C7 1 18 1 17 8C16 12 12 11 12 16M12 19a1.8 1.8 0 1 0 .01 0Z}
  cards.event.shoes_untied:
    look: {colour: "#b5495b", icon: M2 8H9Q11 13 17 14Q23 15 23 20H2ZM12 11Q12 3 17 4M13 12Q18 7 22 9}
  cards.event.any_worse:
    look: {colour: "#5f9140", icon: M2 11L12 2L22 11H19V22H5V11ZM8 12h3v3H8ZM13 12h3v3H13ZM9 18h6v2H9Z}
  cards.event.slight_miscalculation:
    look: {colour: "#5f9140", icon: M2 9L10 18M10 9L2 18M14 8C14 2 23 3 21 9L14 18H22}
  cards.event.not_so_bad: {look: {colour: "#5f9140", icon: M3 8H16M16 3L23 8L16 13ZM21 17H8M8 12L1 17L8 22Z}}
  cards.event.were_screwed: {look: {colour: "#5f9140", icon: M12 1L24 22H0ZM11 8V16H13V8ZM11 18V20H13V18Z}}
  cards.event.zombie_master: {look: {colour: "#5f9140", icon: M2 6L7 12L12 3L17 12L22 6L20 18H4ZM4 21H20}}
