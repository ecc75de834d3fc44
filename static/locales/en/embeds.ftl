## Embeds, updates and the manual.

controls-board = Board only, as a diagram
embed-title-grid = { $name }, { $n } × { $rows }.
embed-title-figure = { $name }, a figure of size { $n }.
embed-foreign-frame = Safari may not keep your work inside another website. It is safer in a tab of its own.
update-ready = A new version of Zongheng has arrived. Reloading keeps your work.
update-reload = Reload
manual = Manual
