"""The former name of `WrittenInBatches`."""

from edbot.store.batching import WrittenInBatches

Busy = WrittenInBatches
