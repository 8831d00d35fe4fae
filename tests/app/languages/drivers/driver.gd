# Makes the calls of cases.txt, and writes answers.txt. values.rs describes both. It is for Godot 3.
extends SceneTree

var words
var place
var copy
var copies = {}
var fields = {}


# Stands for a world, or for a function that is passed in.
class Callback:
	var heard = []
	var answer

	func run(value = null):
		if value != null:
			heard.append(value)
		return answer

	func update(value):
		run(value)


class Table:
	var width
	var values

	func run(x, y):
		return values[y * width + x]


func next_word():
	place += 1
	return words[place - 1]


func fields_of(object):
	var type = object.get_script()
	if not fields.has(type):
		fields[type] = []
		for property in object.get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				fields[type].append(property.name)
	return fields[type]


func read_all():
	var children = []
	for _index in range(int(next_word())):
		children.append(read())
	return children


func read():
	var word = next_word()
	var children = read_all()
	match word:
		"true", "false":
			return word == "true"
		"inf", "-inf":
			return INF if word == "inf" else -INF
		"list":
			return children
		"set":
			var pairs = {}
			for pair in children:
				pairs[pair] = true
			return pairs
		"listener", "supplier":
			var callback = Callback.new()
			callback.answer = children.pop_back()
			return callback
		"table":
			var table = Table.new()
			table.width = children[0]
			table.values = children[1]
			return table
		"with":
			children[0].set(fields_of(children[0])[children[1]], children[2])
			return children[0]
		"Vec2", "IVec2":
			return Vector2(children[0], children[1])
	if word[0] >= "A":
		return copy.get(word.replace("TileMap", "SolidTiles")).callv("new", children)
	return int(word) if word.is_valid_integer() else float(word)


func write(value, into):
	if value == null:
		into.append("none")
	elif value is Vector2:
		write(value.x, into)
		write(value.y, into)
	elif value is Dictionary:
		write(value.size(), into)
	elif value is Array:
		write(value.size(), into)
		for item in value:
			write(item, into)
	elif value is Callback:
		write(value.heard, into)
	elif value is Object:
		for field in fields_of(value):
			write(value.get(field), into)
	else:
		into.append(str(value).to_lower())


func answer(line):
	words = line.split(" ", false)
	place = 0
	var name = next_word()
	var file = "res://copy_%s.gd" % next_word()
	if not copies.has(file):
		copies[file] = load(file)
	copy = copies[file]
	var values = read_all()
	var printed = []
	for value in [copy.new().callv(name, values)] + values:
		write(value, printed)
	return PoolStringArray(printed).join(" ")


func _init():
	var cases = File.new()
	cases.open("res://cases.txt", File.READ)
	var answers = File.new()
	answers.open("res://answers.txt", File.WRITE)
	var line = cases.get_line()
	while line != "":
		answers.store_line(answer(line))
		line = cases.get_line()
	answers.close()
	quit()
