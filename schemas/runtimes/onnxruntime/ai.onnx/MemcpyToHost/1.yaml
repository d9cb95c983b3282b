use: device_copy
summary: Moves a value from a device's memory to the host's.
description: The output equals the input. Only its place in memory differs.
