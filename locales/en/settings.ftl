### The settings page.

settings = Settings
language-choice = Language
sound = Sound
settings-theme = Theme
settings-theme-auto = Auto
settings-theme-light = Light
settings-theme-dark = Dark
settings-letters-choice = Column letters
settings-pace = Computer’s speed
settings-pace-slow = Slow
settings-pace-normal = Normal
settings-pace-fast = Fast
settings-vibration = Vibration
# Shown only in a language whose report-hit has a .school wording.
settings-school-words = Call the answers as at school
settings-one-tap = Fire with one tap or click
settings-one-tap-hint = With no aiming. A salvo still needs Fire
