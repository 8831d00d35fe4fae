// Makes the calls of cases.txt, and writes answers.txt. values.rs describes both.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Remoting.Messaging;
using System.Runtime.Remoting.Proxies;

// Stands for a world, whichever copy's interface that is.
class WorldProxy : RealProxy {
    readonly List<object> heard;

    public WorldProxy(Type world, List<object> heard) : base(world) { this.heard = heard; }

    public override IMessage Invoke(IMessage message) {
        var call = (IMethodCallMessage)message;
        heard.AddRange(call.Args);
        return new ReturnMessage(null, null, 0, null, call);
    }
}

class Call {
    readonly Queue<string> words;
    readonly string space;
    // What each argument that is a callback has heard.
    readonly Dictionary<int, List<object>> heard = new Dictionary<int, List<object>>();
    readonly MethodInfo function;
    int argument;

    Call(string line) {
        words = new Queue<string>(line.Trim().Split(' '));
        string name = words.Dequeue();
        space = "copy_" + words.Dequeue();
        function = Type.GetType(space + ".Algorithms", true).GetMethod(name);
    }

    object Read(Type type) {
        string word = words.Dequeue();
        int count = int.Parse(words.Dequeue());
        switch (word) {
            case "list":
                var list = (IList)Activator.CreateInstance(type);
                for (int i = 0; i < count; i++) list.Add(Read(type.GetGenericArguments()[0]));
                return list;
            case "set":
                var pairs = Enumerable.Range(0, count).Select(i => (List<int>)Read(typeof(List<int>)));
                return new HashSet<(int, int)>(pairs.Select(pair => (pair[0], pair[1])));
            case "listener":
                return Listener(type, heard[argument] = new List<object>());
            case "supplier":
                heard[argument] = new List<object>();
                long answer = (long)Read(typeof(long));
                return new Func<long>(() => answer);
            case "table":
                return type == typeof(Func<int, int, bool>) ? (object)Table<bool>() : Table<uint>();
            case "with":
                object made = Read(type);
                FieldInfo field = type.GetFields()[(int)Read(typeof(int))];
                field.SetValue(made, Read(field.FieldType));
                return made;
        }
        if (char.IsUpper(word[0])) {
            ConstructorInfo constructor = Type.GetType(space + "." + word, true).GetConstructors()[0];
            return constructor.Invoke(constructor.GetParameters().Select(each => Read(each.ParameterType)).ToArray());
        }
        return Convert.ChangeType(word.Replace("inf", "Infinity"), type, CultureInfo.InvariantCulture);
    }

    Func<int, int, T> Table<T>() {
        int width = (int)Read(typeof(int));
        var values = (List<T>)Read(typeof(List<T>));
        return (x, y) => values[y * width + x];
    }

    static object Listener(Type type, List<object> values) {
        if (type == typeof(Action<bool>)) return new Action<bool>(value => values.Add(value));
        if (type == typeof(Action<long>)) return new Action<long>(value => values.Add(value));
        return new WorldProxy(type, values).GetTransparentProxy();
    }

    static IEnumerable<object> WordsOf(object value) {
        if (value == null) return new[] { "none" };
        if (value is float) return new[] { ((double)(float)value).ToString("R", CultureInfo.InvariantCulture) };
        if (value is Enum) return new object[] { (int)value };
        if (value is IConvertible) return new[] { Convert.ToString(value, CultureInfo.InvariantCulture).ToLower() };
        var set = value as HashSet<ValueTuple<int, int>>;
        if (set != null) return new object[] { set.Count };
        var list = value as IList;
        if (list != null) return new object[] { list.Count }.Concat(list.Cast<object>().SelectMany(WordsOf));
        var fields = value.GetType().GetFields().Select(field => field.GetValue(value)).ToList();
        bool isPair = value.GetType() == typeof(ValueTuple<int, int>);
        return isPair ? WordsOf(fields) : fields.SelectMany(WordsOf);
    }

    string Answer() {
        var values = new object[int.Parse(words.Dequeue())];
        for (argument = 0; argument < values.Length; argument++) {
            values[argument] = Read(function.GetParameters()[argument].ParameterType);
        }
        object result;
        try {
            result = function.Invoke(null, values);
        } catch (TargetInvocationException error) when (error.InnerException.GetType() == typeof(ArgumentException)) {
            result = "failed";
        }
        var after = values.Select((value, index) => heard.ContainsKey(index) ? heard[index] : value);
        return string.Join(" ", new[] { result }.Concat(after).SelectMany(WordsOf));
    }

    static void Main() {
        File.WriteAllLines("answers.txt", File.ReadLines("cases.txt").Select(line => new Call(line).Answer()));
    }
}
