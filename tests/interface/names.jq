# From clang's syntax tree, the qualified name of each public declaration, but for constructors and curves.
def members:
  foreach .inner[]? as $member (.tagUsed != "class";
    if $member.kind == "AccessSpecDecl" then $member.access == "public" else . end;
    select(.) | $member);

def names($scope):
  select(.isImplicit | not) | select(.name != "detail" and all(.inner[]?; .name != "pairing_power")) |
  select([.kind, .inner[]?.kind] | .[0] == "CXXConstructorDecl" or .[0] == "UsingDecl" or
         (.[0] == "FunctionTemplateDecl" and any(. == "CXXConstructorDecl")) | not) |
  if .kind == "FriendDecl" or .kind == "ClassTemplateDecl" then
    .inner[]? | select(.kind | test("^(CXXRecord|Function)Decl$")) | names($scope)
  else
    select(.name != null and (.kind | endswith("Decl"))) | ($scope + .name) as $name |
    $name, (select(.kind | test("^(Namespace|CXXRecord|Enum)Decl$")) | members | names($name + "::"))
  end;

select(.kind == "NamespaceDecl" and .name == "pairex") | .inner[]? | names("")
