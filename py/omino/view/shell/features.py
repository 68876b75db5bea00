"""The one table of features. `core.routes.Feature` says what each field means.

A new way to play is a folder in `modes/`, an entry here, and its words in the catalogues.
"""

from omino.view.core.routes import Feature, FeatureTable, Route

FEATURES = FeatureTable(
    (
        Feature(
            "modes/daily",
            origins=("daily",),
            lead="card:today_card",
            on_home="order:prepare_today",
            records="records:KINDS",
            routes={Route.DAILY: "screen:open_daily", Route.TODAY: "order:play_today"},
        ),
        Feature(
            "modes/sets",
            origins=("journey", "ladder", "set"),
            cards="card:cards",
            lead="card:journey_card",
            records="records:KINDS",
            routes={
                Route.JOURNEY: "screen:open_journey",
                Route.JOURNEY_NEXT: "card:play_next",
                Route.JOURNEY_END: "ending:open_ending",
                Route.LADDERS: "screen:open_ladders",
                Route.PLAY_SET: "set_map:play_set",
                Route.SET_MAP: "set_map:open_set",
                Route.HAND_IN: "hand_in_screen:open_hand_in",
            },
            migrations={"opened-set/": "numbered_origins:move_opened"},
        ),
        Feature(
            "modes/sets/projector",
            origins=("projector",),
            routes={Route.SHOW_ON_BOARD: "mode:show_on_board"},
        ),
        Feature(
            "modes/random",
            origins=("random",),
            cards="card:cards",
            records="records:KINDS",
            routes={Route.RANDOM: "screen:open_random", Route.WATCH: "watch.screen:open_watch"},
        ),
        Feature(
            "modes/boards",
            origins=("classic", "gallery", "marked"),
            cards="card:cards",
            records="records:KINDS",
            routes={
                Route.CLASSICS: "screen:open_classics",
                Route.GALLERY: "screen:open_gallery",
                Route.COLLECTION: "collection:open_collection",
                Route.BOARD_SOLUTIONS: "collection:open_solutions",
            },
        ),
        Feature(
            "modes/boards/calendar",
            origins=("calendar",),
            cards="card:cards",
            routes={Route.CALENDAR: "screen:open_calendar"},
        ),
        Feature(
            "workshop",
            cards="card:cards",
            records="records:KINDS",
            routes={
                Route.WORKSHOP: "screen:open_workshop",
                Route.EDIT_DRAFT: "screen:start_from",
                Route.MY_PUZZLES: "my_puzzles:open_my_puzzles",
                Route.EXPORT: "export_screen:open_export",
                Route.PRINT_SHEET: "export_screen:export_sheet",
                Route.IMPORT: "import_screen:open_import",
                Route.IMPORT_FILE: "import_screen:preview",
            },
            watches={"own/draft": "editor.state:displaced"},
            migrations={"deleted/": "records:move_deleted"},
        ),
        Feature(
            "workshop/sets",
            records="records:KINDS",
            routes={
                Route.MY_SETS: "my_sets:open_my_sets",
                Route.TEN_LIKE_THIS: "generating:make_ten",
            },
            migrations={"deleted-set/": "records:move_deleted"},
        ),
        Feature(
            "workshop/sets/classroom",
            records="records:KINDS",
            routes={
                Route.CLASS_TABLE: "screen:open_table",
                Route.OPEN_HAND_IN: "screen:open_hand_in",
            },
        ),
        Feature(
            "sharing",
            routes={Route.SHARE: "share_screen:open_share", Route.LINK: "links:open_link"},
        ),
        Feature(
            "play",
            records="records:KINDS",
            routes={Route.GAMES: "saved.games_screen:open_games"},
            migrations={
                "helped/": "records:move_help_notes",
                "discarded/": "records:move_discarded",
            },
        ),
        Feature(
            "shell",
            routes={
                Route.HOME: "home:open_home",
                Route.HELP: "help:open_help",
                Route.SETTINGS: "settings_screen:open_settings",
                Route.BACKUP: "backup_screen:open_backup",
                Route.BIN: "bin_screen:open_bin",
            },
        ),
    )
)
