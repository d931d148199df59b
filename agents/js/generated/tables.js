// Written from the Python package by `python agents/js/generator`. Do not edit.

export const FORMAT_VERSION = 1;
export const SCHEMA = {
 "$schema": "https://json-schema.org/draft/2020-12/schema",
 "$defs": {
  "AttackSheet": {
   "additionalProperties": false,
   "properties": {
    "name": {
     "default": "Attack",
     "maxLength": 100,
     "type": "string"
    },
    "damage": {
     "default": "2d10",
     "type": "string"
    },
    "to_hit": {
     "anyOf": [
      {
       "maximum": 30,
       "minimum": -10,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "Left out, it always hits, like an area spell."
    },
    "type": {
     "default": "force",
     "enum": [
      "acid",
      "bludgeoning",
      "cold",
      "fire",
      "force",
      "lightning",
      "necrotic",
      "piercing",
      "poison",
      "psychic",
      "radiant",
      "slashing",
      "thunder"
     ],
     "type": "string"
    },
    "max_range": {
     "default": "short",
     "enum": [
      "short",
      "long"
     ],
     "type": "string"
    },
    "uses": {
     "anyOf": [
      {
       "maximum": 100,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "How many are left. Left out, unlimited."
    }
   },
   "title": "AttackSheet",
   "type": "object"
  },
  "BatteryCondition": {
   "additionalProperties": false,
   "properties": {
    "gunners": {
     "anyOf": [
      {
       "maximum": 2000,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "reload_boxes": {
     "default": 0,
     "maximum": 20,
     "minimum": 0,
     "type": "integer"
    },
    "damage": {
     "default": "sound",
     "enum": [
      "sound",
      "damaged",
      "disabled"
     ],
     "type": "string"
    },
    "scattered": {
     "default": false,
     "type": "boolean"
    },
    "crew_wounded": {
     "default": false,
     "type": "boolean"
    },
    "crew_wounded_next": {
     "default": false,
     "type": "boolean"
    }
   },
   "title": "BatteryCondition",
   "type": "object"
  },
  "BatterySheet": {
   "additionalProperties": false,
   "properties": {
    "weapon": {
     "anyOf": [
      {
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "A stock weapon. Any other key overrides it."
    },
    "name": {
     "anyOf": [
      {
       "maxLength": 100,
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "count": {
     "default": 1,
     "maximum": 60,
     "minimum": 1,
     "type": "integer"
    },
    "salvo": {
     "default": 25,
     "description": "For one weapon.",
     "maximum": 500,
     "minimum": 0,
     "type": "integer"
    },
    "reload": {
     "default": 1,
     "maximum": 10,
     "minimum": 0,
     "type": "integer"
    },
    "max_range": {
     "default": "long",
     "enum": [
      "short",
      "long",
      "extreme"
     ],
     "type": "string"
    },
    "crew": {
     "default": 2,
     "description": "For one weapon.",
     "maximum": 16,
     "minimum": 0,
     "type": "integer"
    },
    "mounts": {
     "default": 1,
     "maximum": 10,
     "minimum": 1,
     "type": "integer"
    },
    "traits": {
     "default": [],
     "items": {
      "enum": [
       "artillery",
       "efficient",
       "indirect",
       "harpoon"
      ],
      "type": "string"
     },
     "maxItems": 4,
     "type": "array"
    },
    "gunners": {
     "anyOf": [
      {
       "maximum": 2000,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "The battery's full crew: count \u00d7 crew, unless given."
    },
    "condition": {
     "$ref": "#/$defs/BatteryCondition"
    },
    "meta": {
     "default": null,
     "description": "A front end's own data, returned untouched."
    }
   },
   "title": "BatterySheet",
   "type": "object"
  },
  "Condition": {
   "additionalProperties": false,
   "properties": {
    "fate": {
     "default": "fighting",
     "enum": [
      "fighting",
      "foundered",
      "burned",
      "dismasted",
      "struck",
      "captured",
      "surrendered",
      "escaped",
      "shaken-off",
      "parted"
     ],
     "type": "string"
    },
    "integrity": {
     "anyOf": [
      {
       "maximum": 100,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "armor_integrity": {
     "anyOf": [
      {
       "maximum": 100,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "sailors": {
     "anyOf": [
      {
       "maximum": 2000,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "marines": {
     "anyOf": [
      {
       "maximum": 2000,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "emergency_repair_used": {
     "default": false,
     "type": "boolean"
    },
    "patched": {
     "default": false,
     "type": "boolean"
    },
    "flooding": {
     "default": 0,
     "maximum": 2,
     "minimum": 0,
     "type": "integer"
    },
    "breaches": {
     "default": 0,
     "maximum": 50,
     "minimum": 0,
     "type": "integer"
    },
    "critical_breaches": {
     "default": 0,
     "maximum": 50,
     "minimum": 0,
     "type": "integer"
    },
    "fires": {
     "default": [],
     "items": {
      "enum": [
       "new",
       "spreading",
       "escalated",
       "burned-through"
      ],
      "type": "string"
     },
     "maxItems": 3,
     "type": "array"
    },
    "rigging_damaged": {
     "default": false,
     "type": "boolean"
    },
    "rigging_tangled": {
     "default": false,
     "type": "boolean"
    },
    "rigging_disabled": {
     "default": false,
     "type": "boolean"
    },
    "helm_damage": {
     "default": 0,
     "maximum": 3,
     "minimum": 0,
     "type": "integer"
    },
    "helm_lost": {
     "default": false,
     "type": "boolean"
    },
    "knocked_off_course": {
     "default": false,
     "type": "boolean"
    },
    "morale_shaken": {
     "default": false,
     "type": "boolean"
    },
    "overboard": {
     "default": 0,
     "maximum": 20,
     "minimum": 0,
     "type": "integer"
    },
    "blocked_stations": {
     "default": [],
     "items": {
      "enum": [
       "helm",
       "captain",
       "gunnery",
       "bosun",
       "lookout"
      ],
      "type": "string"
     },
     "maxItems": 5,
     "type": "array"
    },
    "ram_disabled": {
     "default": false,
     "type": "boolean"
    },
    "nets_raised": {
     "default": false,
     "type": "boolean"
    },
    "braced": {
     "default": false,
     "type": "boolean"
    },
    "orders_lost": {
     "default": 0,
     "maximum": 20,
     "minimum": 0,
     "type": "integer"
    },
    "hazard_due": {
     "default": false,
     "type": "boolean"
    },
    "hazard": {
     "default": "none",
     "enum": [
      "none",
      "loose-cannon",
      "burning-wadding",
      "whipping-line",
      "wounded-gun-crew",
      "crew-overboard",
      "jammed-hoist",
      "crew-panic",
      "falling-spar"
     ],
     "type": "string"
    },
    "broken": {
     "default": false,
     "type": "boolean"
    },
    "battered_tested": {
     "anyOf": [
      {
       "type": "boolean"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "crippled_tested": {
     "anyOf": [
      {
       "type": "boolean"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "pressed": {
     "default": false,
     "type": "boolean"
    },
    "prepared_for_contact": {
     "default": false,
     "type": "boolean"
    },
    "rally_used": {
     "default": false,
     "type": "boolean"
    },
    "rally_die": {
     "default": "none",
     "enum": [
      "none",
      "helm",
      "attack",
      "crew"
     ],
     "type": "string"
    },
    "assessed": {
     "anyOf": [
      {
       "maximum": 2,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "watching": {
     "anyOf": [
      {
       "maximum": 2,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    }
   },
   "title": "Condition",
   "type": "object"
  },
  "ContactSheet": {
   "additionalProperties": false,
   "description": "How this ship and ship 0, its enemy, stand to each other.",
   "properties": {
    "move": {
     "default": 0,
     "maximum": 2,
     "minimum": -2,
     "type": "integer"
    },
    "enemy_move": {
     "default": 0,
     "maximum": 2,
     "minimum": -2,
     "type": "integer"
    },
    "rammed": {
     "default": false,
     "type": "boolean"
    },
    "enemy_rammed": {
     "default": false,
     "type": "boolean"
    },
    "ram_damage": {
     "default": 0,
     "maximum": 3,
     "minimum": 0,
     "type": "integer"
    },
    "enemy_ram_damage": {
     "default": 0,
     "maximum": 3,
     "minimum": 0,
     "type": "integer"
    },
    "harpoon": {
     "default": false,
     "type": "boolean"
    },
    "enemy_harpoon": {
     "default": false,
     "type": "boolean"
    },
    "grappled": {
     "default": false,
     "type": "boolean"
    },
    "boarding": {
     "anyOf": [
      {
       "type": "boolean"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "first_clash": {
     "anyOf": [
      {
       "type": "boolean"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "lines_cut": {
     "default": false,
     "type": "boolean"
    }
   },
   "title": "ContactSheet",
   "type": "object"
  },
  "EffectsSheet": {
   "additionalProperties": false,
   "description": "What holds for the rest of this round, once the Helm Phase is over.",
   "properties": {
    "stance": {
     "default": "none",
     "enum": [
      "none",
      "evading",
      "steady",
      "parting"
     ],
     "type": "string"
    },
    "committed": {
     "default": false,
     "type": "boolean"
    },
    "coordination": {
     "default": "none",
     "enum": [
      "none",
      "ready",
      "offered",
      "reassigning",
      "last-offer"
     ],
     "type": "string"
    },
    "spotted": {
     "default": [],
     "items": {
      "maximum": 3,
      "minimum": 0,
      "type": "integer"
     },
     "maxItems": 4,
     "type": "array"
    },
    "ranged": {
     "default": [],
     "items": {
      "maximum": 3,
      "minimum": 0,
      "type": "integer"
     },
     "maxItems": 4,
     "type": "array"
    },
    "secured": {
     "default": "none",
     "enum": [
      "none",
      "rigging",
      "helm",
      "battery:0",
      "battery:1",
      "battery:2",
      "battery:3"
     ],
     "type": "string"
    },
    "protected": {
     "default": [],
     "items": {
      "enum": [
       "helm",
       "captain",
       "gunnery",
       "bosun",
       "lookout"
      ],
      "type": "string"
     },
     "maxItems": 5,
     "type": "array"
    },
    "surrendering": {
     "default": false,
     "type": "boolean"
    },
    "fresh_fires": {
     "default": 0,
     "description": "Of its new Fires, those from this round's hits, which wait a round.",
     "maximum": 3,
     "minimum": 0,
     "type": "integer"
    }
   },
   "title": "EffectsSheet",
   "type": "object"
  },
  "OfficerCondition": {
   "additionalProperties": false,
   "properties": {
    "hit_points": {
     "anyOf": [
      {
       "maximum": 1000,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "acted": {
     "default": false,
     "type": "boolean"
    }
   },
   "title": "OfficerCondition",
   "type": "object"
  },
  "OfficerSheet": {
   "additionalProperties": false,
   "properties": {
    "name": {
     "anyOf": [
      {
       "maxLength": 100,
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "stations": {
     "default": [],
     "items": {
      "enum": [
       "helm",
       "captain",
       "gunnery",
       "bosun",
       "lookout"
      ],
      "type": "string"
     },
     "maxItems": 5,
     "type": "array"
    },
    "modifier": {
     "anyOf": [
      {
       "maximum": 30,
       "minimum": -10,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "A hero's own. Left out, the officer rolls Crew Quality."
    },
    "armor_class": {
     "default": 15,
     "maximum": 40,
     "minimum": 1,
     "type": "integer"
    },
    "hit_points": {
     "default": 30,
     "maximum": 1000,
     "minimum": 1,
     "type": "integer"
    },
    "attack": {
     "anyOf": [
      {
       "$ref": "#/$defs/AttackSheet"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "mending": {
     "default": false,
     "type": "boolean"
    },
    "condition": {
     "$ref": "#/$defs/OfficerCondition"
    },
    "action": {
     "default": "none",
     "description": "Planned, and secret.",
     "enum": [
      "none",
      "rally:crew-quality",
      "rally:helm",
      "rally:attack",
      "rally:crew",
      "rally:break",
      "coordinate",
      "press-the-advantage",
      "spot-the-fall:0",
      "spot-the-fall:1",
      "spot-the-fall:2",
      "spot-the-fall:3",
      "range-the-guns:0",
      "range-the-guns:1",
      "range-the-guns:2",
      "range-the-guns:3",
      "secure-the-ship:rigging",
      "secure-the-ship:helm",
      "secure-the-ship:battery:0",
      "secure-the-ship:battery:1",
      "secure-the-ship:battery:2",
      "secure-the-ship:battery:3",
      "drive-the-crews:0",
      "drive-the-crews:1",
      "drive-the-crews:2",
      "drive-the-crews:3",
      "assess",
      "watch-their-helm",
      "prepare-for-contact",
      "protect-a-station:helm",
      "protect-a-station:gunnery",
      "protect-a-station:bosun",
      "mend",
      "attack"
     ],
     "type": "string"
    },
    "target": {
     "anyOf": [
      {
       "maximum": 2,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "meta": {
     "default": null,
     "description": "A front end's own data, returned untouched."
    }
   },
   "title": "OfficerSheet",
   "type": "object"
  },
  "Payoffs": {
   "additionalProperties": false,
   "description": "What each outcome is worth to a ship. One that is left out is worth what it is under `fight`.",
   "properties": {
    "enemy_captured": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "enemy_defeated": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "enemy_sunk": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "captured": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "defeated": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "sunk": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "both_beaten": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "escaped": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "enemy_escaped": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "both_escaped": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "grappled": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "round_limit": {
     "anyOf": [
      {
       "maximum": 10,
       "minimum": -10,
       "type": "number"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    }
   },
   "title": "Payoffs",
   "type": "object"
  },
  "ShipSheet": {
   "additionalProperties": false,
   "properties": {
    "version": {
     "default": 1,
     "description": "For a ship in a file of its own.",
     "maximum": 1,
     "minimum": 1,
     "type": "integer"
    },
    "ruleset": {
     "const": "hybrid"
    },
    "base": {
     "anyOf": [
      {
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "A stock ship or a file. Any other key overrides it."
    },
    "name": {
     "anyOf": [
      {
       "maxLength": 100,
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "description": {
     "default": "",
     "maxLength": 1000,
     "type": "string"
    },
    "objective": {
     "anyOf": [
      {
       "type": "string",
       "enum": [
        "fight",
        "hunt",
        "run",
        "plunder"
       ]
      },
      {
       "$ref": "#/$defs/Payoffs"
      }
     ],
     "default": "fight"
    },
    "temperament": {
     "anyOf": [
      {
       "enum": [
        "none",
        "cautious",
        "yielding",
        "fanatic",
        "merciless"
       ],
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "Its character, which changes the objective."
    },
    "meta": {
     "default": null,
     "description": "A front end's own data, returned untouched."
    },
    "after_battle": {
     "default": false,
     "description": "As a battle left it. Into another it takes only what lasts.",
     "type": "boolean"
    },
    "max_integrity": {
     "default": 5,
     "maximum": 100,
     "minimum": 1,
     "type": "integer"
    },
    "max_armor_integrity": {
     "default": 0,
     "maximum": 100,
     "minimum": 0,
     "type": "integer"
    },
    "armor_class": {
     "default": 15,
     "maximum": 40,
     "minimum": 1,
     "type": "integer"
    },
    "damage_threshold": {
     "default": 15,
     "maximum": 500,
     "minimum": 0,
     "type": "integer"
    },
    "constitution": {
     "default": 3,
     "maximum": 30,
     "minimum": -10,
     "type": "integer"
    },
    "speed": {
     "default": 40,
     "maximum": 1000,
     "minimum": 0,
     "type": "integer"
    },
    "maneuverability": {
     "default": "C",
     "enum": [
      "A",
      "B",
      "C",
      "D",
      "E",
      "F"
     ],
     "type": "string"
    },
    "orders": {
     "default": 3,
     "maximum": 20,
     "minimum": 1,
     "type": "integer"
    },
    "crew_quality": {
     "default": 3,
     "maximum": 30,
     "minimum": -10,
     "type": "integer"
    },
    "sailing_crew": {
     "default": 20,
     "description": "The sailors that it needs.",
     "maximum": 2000,
     "minimum": 0,
     "type": "integer"
    },
    "automation": {
     "default": 0,
     "description": "How many of them its Automation replaces.",
     "maximum": 2000,
     "minimum": 0,
     "type": "integer"
    },
    "sailors": {
     "anyOf": [
      {
       "maximum": 2000,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "The sailors that it carries: those it needs, unless given."
    },
    "marines": {
     "default": 0,
     "maximum": 2000,
     "minimum": 0,
     "type": "integer"
    },
    "ram_salvo": {
     "default": 30,
     "maximum": 500,
     "minimum": 0,
     "type": "integer"
    },
    "supply": {
     "default": 1,
     "maximum": 100,
     "minimum": 0,
     "type": "integer"
    },
    "hull_segment": {
     "default": 60,
     "maximum": 10000,
     "minimum": 0,
     "type": "integer"
    },
    "breaks": {
     "default": true,
     "type": "boolean"
    },
    "oars": {
     "default": false,
     "type": "boolean"
    },
    "upgrades": {
     "default": [],
     "items": {
      "enum": [
       "naval-ram",
       "grappling-ram",
       "bilge-pumps",
       "deck-nets"
      ],
      "type": "string"
     },
     "maxItems": 4,
     "type": "array"
    },
    "resistances": {
     "default": [],
     "items": {
      "enum": [
       "acid",
       "bludgeoning",
       "cold",
       "fire",
       "force",
       "lightning",
       "necrotic",
       "piercing",
       "poison",
       "psychic",
       "radiant",
       "slashing",
       "thunder"
      ],
      "type": "string"
     },
     "maxItems": 13,
     "type": "array"
    },
    "immunities": {
     "default": [
      "poison",
      "psychic"
     ],
     "items": {
      "enum": [
       "acid",
       "bludgeoning",
       "cold",
       "fire",
       "force",
       "lightning",
       "necrotic",
       "piercing",
       "poison",
       "psychic",
       "radiant",
       "slashing",
       "thunder"
      ],
      "type": "string"
     },
     "maxItems": 13,
     "type": "array"
    },
    "batteries": {
     "default": [],
     "items": {
      "$ref": "#/$defs/BatterySheet"
     },
     "maxItems": 4,
     "type": "array"
    },
    "officers": {
     "default": [],
     "items": {
      "$ref": "#/$defs/OfficerSheet"
     },
     "maxItems": 7,
     "type": "array"
    },
    "range": {
     "anyOf": [
      {
       "enum": [
        "short",
        "long",
        "extreme"
       ],
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "From ship 0, for ships 1 and 2."
    },
    "contact": {
     "anyOf": [
      {
       "$ref": "#/$defs/ContactSheet"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "condition": {
     "$ref": "#/$defs/Condition"
    },
    "declared": {
     "anyOf": [
      {
       "enum": [
        "close",
        "flee",
        "evade",
        "hold-steady",
        "parting-shot",
        "hold-range",
        "ram",
        "grapple",
        "fight",
        "cut-lines",
        "break-away",
        "surrender",
        "no-maneuver",
        "close:one-band",
        "flee:one-band",
        "parting-shot:one-band",
        "grapple:prepared",
        "close:second",
        "close:one-band:second",
        "hold-range:second",
        "ram:second",
        "grapple:second",
        "grapple:prepared:second"
       ],
       "type": "string"
      },
      {
       "type": "null"
      }
     ],
     "default": null
    },
    "effects": {
     "$ref": "#/$defs/EffectsSheet"
    },
    "budget": {
     "anyOf": [
      {
       "maximum": 20,
       "minimum": 0,
       "type": "integer"
      },
      {
       "type": "null"
      }
     ],
     "default": null,
     "description": "This round's Orders that are not yet resolved."
    },
    "plan": {
     "default": [],
     "description": "Its Orders. Secret.",
     "items": {
      "enum": [
       "extinguish-fire",
       "repair:breach",
       "emergency-repair",
       "repair:rigging",
       "repair:helm",
       "rescue",
       "repair:battery:0",
       "repair:battery:1",
       "repair:battery:2",
       "repair:battery:3",
       "collect-ammunition:0",
       "collect-ammunition:1",
       "collect-ammunition:2",
       "collect-ammunition:3",
       "reload:0",
       "reload:1",
       "reload:2",
       "reload:3",
       "aim:0",
       "aim:1",
       "aim:2",
       "aim:3",
       "brace",
       "contain-fire",
       "shore-up",
       "bilge-pumps",
       "raise-nets",
       "lower-nets",
       "clear-station",
       "fire:0",
       "fire:0:rigging",
       "fire:0:rigging:chain",
       "fire:0:helm",
       "fire:0:crew",
       "fire:0:crew:grape",
       "fire:0:battery:0",
       "fire:0:battery:1",
       "fire:0:battery:2",
       "fire:0:battery:3",
       "fire:0:officer:helm",
       "fire:0:officer:captain",
       "fire:0:officer:gunnery",
       "fire:0:officer:bosun",
       "fire:0:officer:lookout",
       "fire:1",
       "fire:1:rigging",
       "fire:1:rigging:chain",
       "fire:1:helm",
       "fire:1:crew",
       "fire:1:crew:grape",
       "fire:1:battery:0",
       "fire:1:battery:1",
       "fire:1:battery:2",
       "fire:1:battery:3",
       "fire:1:officer:helm",
       "fire:1:officer:captain",
       "fire:1:officer:gunnery",
       "fire:1:officer:bosun",
       "fire:1:officer:lookout",
       "fire:2",
       "fire:2:rigging",
       "fire:2:rigging:chain",
       "fire:2:helm",
       "fire:2:crew",
       "fire:2:crew:grape",
       "fire:2:battery:0",
       "fire:2:battery:1",
       "fire:2:battery:2",
       "fire:2:battery:3",
       "fire:2:officer:helm",
       "fire:2:officer:captain",
       "fire:2:officer:gunnery",
       "fire:2:officer:bosun",
       "fire:2:officer:lookout",
       "fire:3",
       "fire:3:rigging",
       "fire:3:rigging:chain",
       "fire:3:helm",
       "fire:3:crew",
       "fire:3:crew:grape",
       "fire:3:battery:0",
       "fire:3:battery:1",
       "fire:3:battery:2",
       "fire:3:battery:3",
       "fire:3:officer:helm",
       "fire:3:officer:captain",
       "fire:3:officer:gunnery",
       "fire:3:officer:bosun",
       "fire:3:officer:lookout",
       "fire:0:second",
       "fire:0:rigging:second",
       "fire:0:rigging:chain:second",
       "fire:0:helm:second",
       "fire:0:crew:second",
       "fire:0:crew:grape:second",
       "fire:0:battery:0:second",
       "fire:0:battery:1:second",
       "fire:0:battery:2:second",
       "fire:0:battery:3:second",
       "fire:0:officer:helm:second",
       "fire:0:officer:captain:second",
       "fire:0:officer:gunnery:second",
       "fire:0:officer:bosun:second",
       "fire:0:officer:lookout:second",
       "fire:1:second",
       "fire:1:rigging:second",
       "fire:1:rigging:chain:second",
       "fire:1:helm:second",
       "fire:1:crew:second",
       "fire:1:crew:grape:second",
       "fire:1:battery:0:second",
       "fire:1:battery:1:second",
       "fire:1:battery:2:second",
       "fire:1:battery:3:second",
       "fire:1:officer:helm:second",
       "fire:1:officer:captain:second",
       "fire:1:officer:gunnery:second",
       "fire:1:officer:bosun:second",
       "fire:1:officer:lookout:second",
       "fire:2:second",
       "fire:2:rigging:second",
       "fire:2:rigging:chain:second",
       "fire:2:helm:second",
       "fire:2:crew:second",
       "fire:2:crew:grape:second",
       "fire:2:battery:0:second",
       "fire:2:battery:1:second",
       "fire:2:battery:2:second",
       "fire:2:battery:3:second",
       "fire:2:officer:helm:second",
       "fire:2:officer:captain:second",
       "fire:2:officer:gunnery:second",
       "fire:2:officer:bosun:second",
       "fire:2:officer:lookout:second",
       "fire:3:second",
       "fire:3:rigging:second",
       "fire:3:rigging:chain:second",
       "fire:3:helm:second",
       "fire:3:crew:second",
       "fire:3:crew:grape:second",
       "fire:3:battery:0:second",
       "fire:3:battery:1:second",
       "fire:3:battery:2:second",
       "fire:3:battery:3:second",
       "fire:3:officer:helm:second",
       "fire:3:officer:captain:second",
       "fire:3:officer:gunnery:second",
       "fire:3:officer:bosun:second",
       "fire:3:officer:lookout:second"
      ],
      "type": "string"
     },
     "maxItems": 20,
     "type": "array"
    },
    "at_second": {
     "default": false,
     "description": "Its further Orders are against the second enemy.",
     "type": "boolean"
    },
    "$schema": {
     "type": "string"
    }
   },
   "title": "ShipSheet",
   "type": "object"
  }
 },
 "additionalProperties": false,
 "properties": {
  "version": {
   "default": 1,
   "maximum": 1,
   "minimum": 1,
   "type": "integer"
  },
  "ruleset": {
   "const": "hybrid"
  },
  "description": {
   "default": "",
   "maxLength": 1000,
   "type": "string"
  },
  "round_limit": {
   "default": 30,
   "maximum": 200,
   "minimum": 1,
   "type": "integer"
  },
  "meta": {
   "default": null,
   "description": "A front end's own data, returned untouched."
  },
  "ships": {
   "items": {
    "$ref": "#/$defs/ShipSheet"
   },
   "maxItems": 3,
   "minItems": 2,
   "type": "array"
  },
  "range": {
   "default": "long",
   "enum": [
    "short",
    "long",
    "extreme"
   ],
   "type": "string"
  },
  "round": {
   "default": 1,
   "maximum": 250,
   "minimum": 1,
   "type": "integer"
  },
  "boarding_rounds": {
   "anyOf": [
    {
     "maximum": 50,
     "minimum": 0,
     "type": "integer"
    },
    {
     "type": "null"
    }
   ],
   "default": null
  },
  "phase": {
   "default": "helm",
   "enum": [
    "helm",
    "orders",
    "resolution",
    "over"
   ],
   "type": "string"
  },
  "declares_first": {
   "anyOf": [
    {
     "maximum": 2,
     "minimum": 0,
     "type": "integer"
    },
    {
     "type": "null"
    }
   ],
   "default": null,
   "description": "Left out, initiative is rolled."
  },
  "ending": {
   "default": "none",
   "enum": [
    "none",
    "foundered",
    "burned",
    "dismasted",
    "struck",
    "captured",
    "surrendered",
    "escaped",
    "both-escaped",
    "both-beaten",
    "grappled",
    "round-limit"
   ],
   "type": "string"
  },
  "criticals": {
   "default": true,
   "type": "boolean"
  },
  "hazards": {
   "default": true,
   "type": "boolean"
  },
  "extinguish": {
   "default": false,
   "type": "boolean"
  },
  "boarding": {
   "default": "crew-battle",
   "enum": [
    "crew-battle",
    "ends"
   ],
   "type": "string"
  },
  "wind": {
   "default": "fair",
   "enum": [
    "fair",
    "foul"
   ],
   "type": "string"
  },
  "$schema": {
   "type": "string"
  }
 },
 "required": [],
 "title": "A naval-env sheet for the hybrid rules",
 "type": "object"
};
export const MAX_META_BYTES = 100000;
export const STOCK_SHIPS = {
 "bomb-ketch": {
  "name": "Bomb ketch",
  "description": "A siege train afloat. It lobs stones from afar, and is helpless once grappled.",
  "max_integrity": 6,
  "armor_class": 14,
  "damage_threshold": 15,
  "constitution": 4,
  "speed": 30,
  "maneuverability": "D",
  "orders": 4,
  "crew_quality": 3,
  "sailing_crew": 14,
  "sailors": 18,
  "ram_salvo": 30,
  "hull_segment": 50,
  "upgrades": [
   "deck-nets"
  ],
  "batteries": [
   {
    "weapon": "trebuchet",
    "count": 2,
    "gunners": 10
   },
   {
    "weapon": "mangonel",
    "count": 2,
    "gunners": 14
   }
  ]
 },
 "brig": {
  "name": "Brig",
  "description": "The all-rounder: a sound broadside, a fair turn of speed and no weakness.",
  "max_integrity": 7,
  "damage_threshold": 15,
  "constitution": 3,
  "speed": 40,
  "maneuverability": "C",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 20,
  "sailors": 26,
  "ram_salvo": 40,
  "hull_segment": 50,
  "batteries": [
   {
    "weapon": "cannon",
    "count": 2,
    "gunners": 8
   },
   {
    "weapon": "light-cannon",
    "count": 2,
    "gunners": 6
   }
  ]
 },
 "caravel": {
  "name": "Caravel",
  "description": "A party's ship: small and plain, with a hero at every station. It never breaks.",
  "max_integrity": 6,
  "max_armor_integrity": 1,
  "damage_threshold": 15,
  "constitution": 2,
  "speed": 40,
  "maneuverability": "C",
  "orders": 3,
  "crew_quality": 2,
  "sailing_crew": 14,
  "sailors": 20,
  "marines": 10,
  "ram_salvo": 30,
  "hull_segment": 50,
  "breaks": false,
  "batteries": [
   {
    "weapon": "cannon",
    "count": 2,
    "gunners": 8
   },
   {
    "weapon": "ballista",
    "count": 2,
    "gunners": 5
   }
  ],
  "officers": [
   {
    "name": "Wren the rogue",
    "stations": [
     "helm"
    ],
    "modifier": 6,
    "hit_points": 38
   },
   {
    "name": "Dame Isolde",
    "stations": [
     "captain"
    ],
    "modifier": 6,
    "armor_class": 18,
    "hit_points": 49
   },
   {
    "name": "Tamsin the ranger",
    "stations": [
     "gunnery"
    ],
    "modifier": 5,
    "hit_points": 44,
    "attack": {
     "name": "Longbow",
     "damage": "2d8+6",
     "to_hit": 7,
     "type": "piercing"
    }
   },
   {
    "name": "Odo the artificer",
    "stations": [
     "bosun"
    ],
    "modifier": 6,
    "armor_class": 17,
    "hit_points": 38,
    "mending": true
   },
   {
    "name": "Quill the wizard",
    "stations": [
     "lookout"
    ],
    "modifier": 6,
    "armor_class": 13,
    "hit_points": 27,
    "attack": {
     "name": "Fireball",
     "damage": "8d6",
     "type": "fire",
     "uses": 2
    }
   }
  ]
 },
 "carrack": {
  "name": "Carrack",
  "description": "A high-sided trader with castles fore and aft, and a master who has fought before.",
  "max_integrity": 8,
  "armor_class": 14,
  "damage_threshold": 20,
  "constitution": 3,
  "speed": 30,
  "maneuverability": "D",
  "orders": 3,
  "crew_quality": 2,
  "sailing_crew": 22,
  "sailors": 28,
  "marines": 6,
  "ram_salvo": 40,
  "hull_segment": 55,
  "upgrades": [
   "bilge-pumps"
  ],
  "batteries": [
   {
    "weapon": "cannon",
    "count": 2,
    "gunners": 8
   },
   {
    "weapon": "ballista",
    "count": 2,
    "gunners": 4
   }
  ],
  "officers": [
   {
    "name": "Master Quennell",
    "stations": [
     "captain",
     "bosun"
    ]
   }
  ]
 },
 "corsair": {
  "name": "Corsair",
  "description": "A pirate's ship: quick, lightly armed and packed with boarders, with a harpoon to draw its prey in.",
  "max_integrity": 5,
  "damage_threshold": 10,
  "constitution": 2,
  "speed": 45,
  "maneuverability": "C",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 14,
  "sailors": 18,
  "marines": 20,
  "ram_salvo": 25,
  "hull_segment": 40,
  "batteries": [
   {
    "weapon": "light-cannon",
    "count": 3,
    "gunners": 8
   },
   {
    "weapon": "harpoon",
    "gunners": 3
   },
   {
    "weapon": "swivel",
    "count": 4,
    "gunners": 5
   }
  ]
 },
 "corvette": {
  "name": "Corvette",
  "description": "Its culverins reach to Extreme range, where few can answer. Close in, it is only fragile.",
  "max_integrity": 5,
  "damage_threshold": 15,
  "constitution": 2,
  "speed": 45,
  "maneuverability": "B",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 16,
  "sailors": 20,
  "ram_salvo": 30,
  "hull_segment": 50,
  "batteries": [
   {
    "weapon": "culverin",
    "count": 2,
    "gunners": 8
   },
   {
    "weapon": "swivel",
    "count": 3,
    "gunners": 4
   }
  ]
 },
 "cutter": {
  "name": "Cutter",
  "description": "Small, nimble and hard to hit. It hunts in pairs.",
  "max_integrity": 5,
  "armor_class": 16,
  "damage_threshold": 10,
  "constitution": 1,
  "speed": 45,
  "maneuverability": "A",
  "orders": 2,
  "crew_quality": 3,
  "sailing_crew": 8,
  "sailors": 12,
  "ram_salvo": 20,
  "hull_segment": 30,
  "batteries": [
   {
    "weapon": "cannon",
    "count": 2,
    "gunners": 7
   },
   {
    "weapon": "swivel",
    "count": 2,
    "gunners": 3
   }
  ]
 },
 "frigate": {
  "name": "Frigate",
  "description": "A navy's ship, with officers and marines. Its main battery is slow to load, and opens a breach with every hit.",
  "max_integrity": 9,
  "damage_threshold": 20,
  "constitution": 3,
  "speed": 40,
  "maneuverability": "D",
  "orders": 4,
  "crew_quality": 3,
  "sailing_crew": 30,
  "sailors": 36,
  "marines": 10,
  "ram_salvo": 45,
  "hull_segment": 60,
  "upgrades": [
   "bilge-pumps"
  ],
  "batteries": [
   {
    "weapon": "heavy-cannon",
    "count": 3,
    "gunners": 15
   },
   {
    "weapon": "light-cannon",
    "count": 2,
    "gunners": 6
   }
  ],
  "officers": [
   {
    "name": "Captain Hale",
    "stations": [
     "captain",
     "lookout"
    ]
   },
   {
    "name": "Lieutenant Orr",
    "stations": [
     "gunnery",
     "bosun"
    ]
   }
  ]
 },
 "galleon": {
  "name": "Galleon",
  "description": "A floating castle. Light guns cannot hurt it, and it cannot catch anything.",
  "max_integrity": 10,
  "armor_class": 14,
  "damage_threshold": 25,
  "constitution": 4,
  "speed": 30,
  "maneuverability": "E",
  "orders": 4,
  "crew_quality": 2,
  "sailing_crew": 36,
  "sailors": 40,
  "marines": 10,
  "ram_salvo": 49,
  "supply": 2,
  "hull_segment": 70,
  "upgrades": [
   "bilge-pumps",
   "deck-nets"
  ],
  "batteries": [
   {
    "weapon": "heavy-cannon",
    "count": 2,
    "gunners": 10
   },
   {
    "weapon": "cannon",
    "count": 2,
    "gunners": 8
   },
   {
    "weapon": "swivel",
    "count": 4,
    "gunners": 5
   }
  ]
 },
 "galley": {
  "name": "War galley",
  "description": "Rowed, so no wind slows it. Its ram holes any hull that is not braced.",
  "max_integrity": 6,
  "damage_threshold": 20,
  "constitution": 2,
  "speed": 40,
  "maneuverability": "B",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 32,
  "sailors": 36,
  "ram_salvo": 45,
  "hull_segment": 80,
  "oars": true,
  "upgrades": [
   "naval-ram"
  ],
  "batteries": [
   {
    "weapon": "ballista",
    "count": 2,
    "gunners": 5
   },
   {
    "weapon": "mangonel",
    "gunners": 6
   }
  ]
 },
 "ironclad": {
  "name": "Ironclad",
  "description": "Clockwork behind warded plate. It is hard to hurt, and has too few hands to repel boarders.",
  "max_integrity": 5,
  "max_armor_integrity": 2,
  "armor_class": 16,
  "damage_threshold": 20,
  "constitution": 1,
  "speed": 30,
  "maneuverability": "D",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 24,
  "automation": 12,
  "sailors": 24,
  "ram_salvo": 45,
  "hull_segment": 100,
  "resistances": [
   "fire"
  ],
  "upgrades": [
   "bilge-pumps",
   "deck-nets"
  ],
  "batteries": [
   {
    "weapon": "cannon",
    "count": 2,
    "gunners": 8
   },
   {
    "weapon": "swivel",
    "count": 4,
    "gunners": 6
   }
  ]
 },
 "junk": {
  "name": "War junk",
  "description": "Bulkheads keep it afloat, and three kinds of engine keep its officers busy.",
  "max_integrity": 7,
  "armor_class": 14,
  "damage_threshold": 15,
  "constitution": 4,
  "speed": 35,
  "maneuverability": "C",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 16,
  "sailors": 22,
  "marines": 8,
  "ram_salvo": 35,
  "hull_segment": 45,
  "upgrades": [
   "deck-nets"
  ],
  "batteries": [
   {
    "weapon": "light-cannon",
    "count": 3,
    "gunners": 8
   },
   {
    "weapon": "mangonel",
    "gunners": 6
   },
   {
    "weapon": "swivel",
    "count": 3,
    "gunners": 4
   }
  ],
  "officers": [
   {
    "name": "Captain Shen",
    "stations": [
     "captain",
     "lookout"
    ]
   },
   {
    "name": "Gunner Bao",
    "stations": [
     "gunnery"
    ]
   }
  ]
 },
 "longship": {
  "name": "Longship",
  "description": "Raiders under oars. Its beak rams and grapples in one blow, and its crew does the rest.",
  "max_integrity": 7,
  "damage_threshold": 15,
  "constitution": 2,
  "speed": 45,
  "maneuverability": "B",
  "orders": 2,
  "crew_quality": 4,
  "sailing_crew": 16,
  "sailors": 26,
  "marines": 18,
  "ram_salvo": 30,
  "hull_segment": 60,
  "oars": true,
  "upgrades": [
   "grappling-ram"
  ],
  "batteries": [
   {
    "weapon": "ballista",
    "gunners": 3
   },
   {
    "weapon": "harpoon",
    "gunners": 3
   }
  ],
  "officers": [
   {
    "name": "Jarl Astrid",
    "stations": [
     "captain",
     "lookout"
    ],
    "hit_points": 45
   },
   {
    "name": "Ulf",
    "stations": [
     "helm"
    ]
   }
  ]
 },
 "merchantman": {
  "name": "Merchantman",
  "description": "A stout hull and a thin crew. It pumps, raises its nets and hopes for a shot at the rigging.",
  "max_integrity": 7,
  "armor_class": 14,
  "damage_threshold": 15,
  "constitution": 3,
  "speed": 35,
  "maneuverability": "C",
  "orders": 2,
  "crew_quality": 2,
  "sailing_crew": 16,
  "sailors": 28,
  "ram_salvo": 30,
  "supply": 2,
  "hull_segment": 50,
  "upgrades": [
   "bilge-pumps",
   "deck-nets"
  ],
  "batteries": [
   {
    "weapon": "light-cannon",
    "count": 2,
    "gunners": 5
   },
   {
    "weapon": "swivel",
    "count": 2,
    "gunners": 3
   }
  ]
 },
 "razee": {
  "name": "Razee",
  "description": "A cut-down hull full of carronades: crushing at Short range, and all but harmless beyond it.",
  "max_integrity": 7,
  "damage_threshold": 15,
  "constitution": 3,
  "speed": 35,
  "maneuverability": "D",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 22,
  "sailors": 28,
  "ram_salvo": 40,
  "hull_segment": 55,
  "batteries": [
   {
    "weapon": "carronade",
    "count": 3,
    "gunners": 8
   },
   {
    "weapon": "light-cannon",
    "gunners": 3
   }
  ]
 },
 "schooner": {
  "name": "Schooner",
  "description": "Weatherly and well drilled, with one long gun and a pair of smashers.",
  "max_integrity": 5,
  "armor_class": 16,
  "damage_threshold": 15,
  "constitution": 2,
  "speed": 45,
  "maneuverability": "B",
  "orders": 3,
  "crew_quality": 4,
  "sailing_crew": 12,
  "sailors": 17,
  "ram_salvo": 25,
  "hull_segment": 40,
  "batteries": [
   {
    "weapon": "carronade",
    "count": 2,
    "gunners": 6
   },
   {
    "weapon": "culverin",
    "gunners": 4
   }
  ]
 },
 "sloop": {
  "name": "Sloop",
  "description": "The fastest ship here, and too lightly armed to stay and fight.",
  "max_integrity": 6,
  "armor_class": 15,
  "damage_threshold": 10,
  "constitution": 2,
  "speed": 50,
  "maneuverability": "C",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 16,
  "sailors": 24,
  "ram_salvo": 20,
  "hull_segment": 40,
  "batteries": [
   {
    "weapon": "light-cannon",
    "count": 2,
    "gunners": 5
   },
   {
    "weapon": "swivel",
    "count": 3,
    "gunners": 4
   }
  ]
 },
 "srd-airship": {
  "name": "Airship",
  "description": "The SRD's airship. A flying hull, very fast, with no Damage Threshold.",
  "max_integrity": 7,
  "armor_class": 13,
  "damage_threshold": 0,
  "constitution": 3,
  "speed": 80,
  "maneuverability": "C",
  "orders": 2,
  "crew_quality": 3,
  "sailing_crew": 3,
  "sailors": 5,
  "ram_salvo": 30,
  "hull_segment": 43,
  "batteries": [
   {
    "weapon": "ballista",
    "count": 3,
    "gunners": 3
   },
   {
    "weapon": "mangonel",
    "count": 1,
    "gunners": 3
   }
  ]
 },
 "srd-galley": {
  "name": "Galley",
  "description": "The SRD's galley. A great rowed warship with a ram.",
  "max_integrity": 9,
  "armor_class": 15,
  "damage_threshold": 20,
  "constitution": 3,
  "speed": 40,
  "maneuverability": "C",
  "orders": 4,
  "crew_quality": 3,
  "sailing_crew": 42,
  "sailors": 56,
  "ram_salvo": 45,
  "hull_segment": 56,
  "oars": true,
  "upgrades": [
   "naval-ram"
  ],
  "batteries": [
   {
    "weapon": "ballista",
    "count": 5,
    "gunners": 11
   },
   {
    "weapon": "mangonel",
    "count": 2,
    "gunners": 13
   }
  ]
 },
 "srd-keelboat": {
  "name": "Keelboat",
  "description": "The SRD's keelboat. A slow river boat with one ballista.",
  "max_integrity": 5,
  "armor_class": 15,
  "damage_threshold": 10,
  "constitution": 3,
  "speed": 10,
  "maneuverability": "C",
  "orders": 1,
  "crew_quality": 3,
  "sailing_crew": 1,
  "sailors": 1,
  "ram_salvo": 10,
  "hull_segment": 20,
  "batteries": [
   {
    "weapon": "ballista",
    "count": 1,
    "gunners": 1
   }
  ]
 },
 "srd-longship": {
  "name": "Longship",
  "description": "The SRD's longship. Rowed. Give it marines to make it a raider.",
  "max_integrity": 7,
  "armor_class": 15,
  "damage_threshold": 15,
  "constitution": 3,
  "speed": 30,
  "maneuverability": "C",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 19,
  "sailors": 26,
  "ram_salvo": 30,
  "hull_segment": 43,
  "oars": true,
  "batteries": [
   {
    "weapon": "ballista",
    "count": 3,
    "gunners": 7
   },
   {
    "weapon": "mangonel",
    "count": 1,
    "gunners": 7
   }
  ]
 },
 "srd-rowboat": {
  "name": "Rowboat",
  "description": "The SRD's rowboat. Unarmed, with one hand at the oars.",
  "max_integrity": 4,
  "armor_class": 11,
  "damage_threshold": 0,
  "constitution": 3,
  "speed": 15,
  "maneuverability": "C",
  "orders": 1,
  "crew_quality": 3,
  "sailing_crew": 1,
  "sailors": 1,
  "ram_salvo": 10,
  "hull_segment": 13,
  "oars": true
 },
 "srd-sailing-ship": {
  "name": "Sailing ship",
  "description": "The SRD's sailing ship. A slow trader.",
  "max_integrity": 7,
  "armor_class": 15,
  "damage_threshold": 15,
  "constitution": 3,
  "speed": 20,
  "maneuverability": "C",
  "orders": 3,
  "crew_quality": 3,
  "sailing_crew": 10,
  "sailors": 14,
  "ram_salvo": 30,
  "hull_segment": 43,
  "batteries": [
   {
    "weapon": "ballista",
    "count": 3,
    "gunners": 3
   },
   {
    "weapon": "mangonel",
    "count": 1,
    "gunners": 3
   }
  ]
 },
 "srd-warship": {
  "name": "Warship",
  "description": "The SRD's warship. A large and well-armed sailing ship.",
  "max_integrity": 9,
  "armor_class": 15,
  "damage_threshold": 20,
  "constitution": 3,
  "speed": 25,
  "maneuverability": "C",
  "orders": 4,
  "crew_quality": 3,
  "sailing_crew": 27,
  "sailors": 36,
  "ram_salvo": 45,
  "hull_segment": 56,
  "batteries": [
   {
    "weapon": "ballista",
    "count": 5,
    "gunners": 11
   },
   {
    "weapon": "mangonel",
    "count": 2,
    "gunners": 13
   }
  ]
 },
 "xebec": {
  "name": "Xebec",
  "description": "A lateen raider with sweeps and a crowded deck. It would rather board than trade broadsides.",
  "max_integrity": 6,
  "damage_threshold": 15,
  "constitution": 2,
  "speed": 45,
  "maneuverability": "B",
  "orders": 3,
  "crew_quality": 2,
  "sailing_crew": 18,
  "sailors": 24,
  "marines": 14,
  "ram_salvo": 30,
  "hull_segment": 45,
  "oars": true,
  "batteries": [
   {
    "weapon": "light-cannon",
    "count": 2,
    "gunners": 6
   },
   {
    "weapon": "swivel",
    "count": 4,
    "gunners": 5
   }
  ]
 }
};
export const STOCK_WEAPONS = {
 "swivel": {
  "name": "Swivel guns",
  "salvo": 6,
  "reload": 0,
  "max_range": "short",
  "crew": 1
 },
 "harpoon": {
  "name": "Harpoon",
  "salvo": 15,
  "reload": 1,
  "max_range": "short",
  "crew": 2,
  "traits": [
   "harpoon"
  ]
 },
 "ballista": {
  "name": "Ballistae",
  "salvo": 16,
  "reload": 1,
  "max_range": "long",
  "crew": 1,
  "traits": [
   "efficient"
  ]
 },
 "mangonel": {
  "name": "Mangonels",
  "salvo": 27,
  "reload": 2,
  "max_range": "long",
  "crew": 3,
  "mounts": 2,
  "traits": [
   "indirect",
   "efficient"
  ]
 },
 "trebuchet": {
  "name": "Trebuchet",
  "salvo": 44,
  "reload": 3,
  "max_range": "extreme",
  "crew": 4,
  "mounts": 3,
  "traits": [
   "indirect"
  ]
 },
 "light-cannon": {
  "name": "Light cannon",
  "salvo": 20,
  "reload": 1,
  "max_range": "long",
  "crew": 2
 },
 "cannon": {
  "name": "Cannon",
  "salvo": 30,
  "reload": 1,
  "max_range": "long",
  "crew": 3,
  "mounts": 2
 },
 "heavy-cannon": {
  "name": "Heavy cannon",
  "salvo": 44,
  "reload": 2,
  "max_range": "long",
  "crew": 4,
  "mounts": 3
 },
 "carronade": {
  "name": "Carronades",
  "salvo": 40,
  "reload": 1,
  "max_range": "short",
  "crew": 2
 },
 "culverin": {
  "name": "Culverins",
  "salvo": 26,
  "reload": 1,
  "max_range": "extreme",
  "crew": 3,
  "mounts": 3,
  "traits": [
   "artillery"
  ]
 }
};
export const STOCK_SCENARIOS = {
 "boarding-action": {
  "description": "A longship comes out of the fog beside an ironclad: hands against iron.",
  "range": "short",
  "ships": [
   {
    "base": "longship",
    "name": "Sea Raven"
   },
   {
    "base": "ironclad",
    "name": "Anvil"
   }
  ]
 },
 "duel": {
  "description": "Two brigs meet at Long range: the mirror match.",
  "ships": [
   {
    "base": "brig",
    "name": "Sea Wolf"
   },
   {
    "base": "brig",
    "name": "Patience"
   }
  ]
 },
 "fire-down-below": {
  "description": "Two stout sloops meet with light guns, and both are already on fire.",
  "range": "long",
  "ships": [
   {
    "base": "sloop",
    "name": "Salamander",
    "max_integrity": 12,
    "constitution": 0,
    "supply": 2,
    "condition": {
     "fires": [
      "new"
     ]
    }
   },
   {
    "base": "sloop",
    "name": "Phoenix",
    "max_integrity": 12,
    "constitution": 0,
    "supply": 2,
    "condition": {
     "fires": [
      "new"
     ]
    }
   }
  ]
 },
 "fire-mage": {
  "description": "A wizard in a cutter must get close enough to a razee to burn it.",
  "range": "long",
  "ships": [
   {
    "base": "cutter",
    "name": "Ember",
    "max_integrity": 6,
    "breaks": false,
    "officers": [
     {
      "name": "Wren the pilot",
      "stations": [
       "helm"
      ],
      "modifier": 9,
      "hit_points": 25
     },
     {
      "name": "Ysolde the Red",
      "stations": [
       "captain"
      ],
      "modifier": 7,
      "hit_points": 25,
      "attack": {
       "name": "Firestorm",
       "damage": "12d6",
       "type": "fire"
      }
     }
    ]
   },
   {
    "base": "razee",
    "name": "Implacable"
   }
  ]
 },
 "galley-ram": {
  "description": "In a foul wind, a war galley bears down on a brig.",
  "wind": "foul",
  "ships": [
   {
    "base": "galley",
    "name": "Trident"
   },
   {
    "base": "brig",
    "name": "Halcyon"
   }
  ]
 },
 "grappling-irons": {
  "description": "A longship wins by getting its irons into a frigate.",
  "range": "long",
  "boarding": "ends",
  "ships": [
   {
    "base": "longship",
    "name": "Raven",
    "objective": {
     "grappled": 1
    }
   },
   {
    "base": "frigate",
    "name": "Aloof",
    "objective": {
     "grappled": -1
    }
   }
  ]
 },
 "great-guns": {
  "description": "Two stout brigs have one enormous gun each, and few hands to serve it.",
  "range": "short",
  "ships": [
   {
    "base": "brig",
    "name": "Gog",
    "max_integrity": 10,
    "batteries": [
     {
      "name": "Bombard",
      "salvo": 100,
      "crew": 4,
      "reload": 2
     }
    ]
   },
   {
    "base": "brig",
    "name": "Magog",
    "max_integrity": 10,
    "batteries": [
     {
      "name": "Bombard",
      "salvo": 100,
      "crew": 4,
      "reload": 2
     }
    ]
   }
  ]
 },
 "heroes": {
  "description": "Five heroes in a caravel take on a galleon and its nameless crew.",
  "ships": [
   {
    "base": "caravel",
    "name": "Second Chance"
   },
   {
    "base": "galleon",
    "name": "Sovereign"
   }
  ]
 },
 "landsmen": {
  "description": "Two nimble cutters have crews that can hardly hit anything.",
  "range": "long",
  "ships": [
   {
    "base": "cutter",
    "name": "Novice",
    "armor_class": 18,
    "crew_quality": -1
   },
   {
    "base": "cutter",
    "name": "Greenhorn",
    "armor_class": 18,
    "crew_quality": -1
   }
  ]
 },
 "limping-home": {
  "description": "A galleon, holed and with its rigging cut up, runs for port with a brig in its wake.",
  "ships": [
   {
    "base": "galleon",
    "name": "Constance",
    "objective": "run",
    "condition": {
     "integrity": 8,
     "breaches": 1,
     "rigging_damaged": true
    }
   },
   {
    "base": "brig",
    "name": "Jackal",
    "objective": "hunt"
   }
  ]
 },
 "long-guns": {
  "description": "A corvette's culverins against a razee's carronades, from Extreme range.",
  "range": "extreme",
  "ships": [
   {
    "base": "corvette",
    "name": "Far Cry"
   },
   {
    "base": "razee",
    "name": "Bulldog"
   }
  ]
 },
 "master-gunners": {
  "description": "Each cutter owes its aim to one officer, who stands in the open.",
  "range": "short",
  "ships": [
   {
    "base": "cutter",
    "name": "Marksman",
    "max_integrity": 10,
    "crew_quality": 0,
    "officers": [
     {
      "name": "Old Tobias",
      "stations": [
       "gunnery"
      ],
      "modifier": 9,
      "armor_class": 12,
      "hit_points": 25
     }
    ]
   },
   {
    "base": "cutter",
    "name": "Deadeye",
    "max_integrity": 10,
    "crew_quality": 0,
    "officers": [
     {
      "name": "Hawkeye Nan",
      "stations": [
       "gunnery"
      ],
      "modifier": 9,
      "armor_class": 12,
      "hit_points": 25
     }
    ]
   }
  ]
 },
 "one-against-two": {
  "description": "A frigate is set upon by two cutters.",
  "ships": [
   {
    "base": "frigate",
    "name": "Resolute"
   },
   {
    "base": "cutter",
    "name": "Wasp"
   },
   {
    "base": "cutter",
    "name": "Hornet"
   }
  ]
 },
 "piracy": {
  "description": "A corsair wants a merchantman whole, and the merchantman wants to be elsewhere.",
  "ships": [
   {
    "base": "corsair",
    "name": "Red Shrike",
    "objective": "plunder"
   },
   {
    "base": "merchantman",
    "name": "Fair Return",
    "objective": "run"
   }
  ]
 },
 "prize-money": {
  "description": "Each frigate is paid only for taking the other whole.",
  "range": "short",
  "ships": [
   {
    "base": "frigate",
    "name": "Fortune",
    "objective": {
     "enemy_defeated": 0,
     "enemy_sunk": 0,
     "defeated": 0,
     "sunk": 0
    }
   },
   {
    "base": "frigate",
    "name": "Avarice",
    "objective": {
     "enemy_defeated": 0,
     "enemy_sunk": 0,
     "defeated": 0,
     "sunk": 0
    }
   }
  ]
 },
 "pursuit": {
  "description": "A brig has sighted a faster sloop, and must stop it before it gets away.",
  "ships": [
   {
    "base": "brig",
    "name": "Vigilant",
    "objective": "hunt"
   },
   {
    "base": "sloop",
    "name": "Kestrel",
    "objective": "run"
   }
  ]
 },
 "raiders": {
  "description": "A xebec comes on a bomb ketch at close quarters.",
  "range": "short",
  "ships": [
   {
    "base": "xebec",
    "name": "Scimitar"
   },
   {
    "base": "bomb-ketch",
    "name": "Vesuvius"
   }
  ]
 },
 "reach-and-weight": {
  "description": "A brig's carronades are heavier, and a schooner's culverins reach further.",
  "range": "long",
  "ships": [
   {
    "base": "brig",
    "name": "Mastiff",
    "batteries": [
     {
      "weapon": "carronade",
      "count": 3
     },
     {
      "weapon": "carronade",
      "count": 2
     }
    ]
   },
   {
    "base": "schooner",
    "name": "Heron",
    "batteries": [
     {
      "weapon": "culverin",
      "count": 1
     },
     {
      "weapon": "culverin",
      "count": 2
     }
    ]
   }
  ]
 },
 "revenue-chase": {
  "description": "A schooner runs down a smuggler's xebec.",
  "range": "long",
  "ships": [
   {
    "base": "schooner",
    "name": "Vigilant",
    "objective": "hunt"
   },
   {
    "base": "xebec",
    "name": "Night Jar",
    "objective": "run"
   }
  ]
 },
 "rich-prize": {
  "description": "A xebec wants a carrack whole, and the carrack wants to make port.",
  "range": "long",
  "ships": [
   {
    "base": "xebec",
    "name": "Sirocco",
    "objective": "plunder"
   },
   {
    "base": "carrack",
    "name": "Santa Ines",
    "objective": "run"
   }
  ]
 },
 "runaway": {
  "description": "A galleon must stop a great carrack that is already under its guns.",
  "range": "short",
  "ships": [
   {
    "base": "galleon",
    "name": "Inquisitor",
    "objective": "hunt"
   },
   {
    "base": "carrack",
    "name": "Madre de Oro",
    "objective": "run",
    "max_integrity": 16
   }
  ]
 },
 "siege-train": {
  "description": "A schooner must get under a bomb ketch's engines.",
  "range": "long",
  "ships": [
   {
    "base": "bomb-ketch",
    "name": "Thunderer"
   },
   {
    "base": "schooner",
    "name": "Petrel"
   }
  ]
 },
 "strange-sail": {
  "description": "A war junk and a carrack dispute a strait.",
  "range": "long",
  "ships": [
   {
    "base": "junk",
    "name": "Red Heron"
   },
   {
    "base": "carrack",
    "name": "Good Intent"
   }
  ]
 }
};
export const DEFAULT_SHIPS = [
 {
  "base": "brig",
  "name": "Sea Wolf"
 },
 {
  "base": "brig",
  "name": "Patience"
 }
];
export const SHIPPED_CAPTAINS = [
 "admiral",
 "commodore",
 "lieutenant",
 "midshipman"
];
