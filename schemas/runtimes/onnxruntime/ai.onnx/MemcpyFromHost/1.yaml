use: device_copy
summary: Moves a value from the host's memory to a device's.
description: The output equals the input. Only its place in memory differs.
