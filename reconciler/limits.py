"""Sizes past which input is refused or cut. docs/safety.md says what happens at each."""

SETTINGS_BYTES = 64 * 1024
SNAPSHOT_BYTES = 256 * 1024 * 1024
ACTIVE_CARDS = 5_000
REFS = 50_000
REF_MESSAGE_CHARACTERS = 4_096
SPEC_CHARACTERS = 20_000
# ntfy turns a message of over 4,096 bytes into an attachment.
NOTIFICATION_BYTES = 3_500
PAGES_OF_ONE_LIST = 100
PARTS_OF_ONE_REQUEST = 60
SLOW_PARTS_OF_ONE_REQUEST = 25
WAITING_SECONDS = 90
WRITING_SECONDS = 300
