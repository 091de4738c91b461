#!/usr/bin/env bash
# ./workbook update: brings the newest course into the workbook in the working directory. It needs no other file, so a
# copy that is older than this script can run it straight from git.
#
# It only ever replaces a file that the student has not changed, and does so by one rename. So wherever it is
# interrupted, each file is the student's own, the old one or the new one, and running it again finishes the work.
set -euo pipefail
export GIT_LITERAL_PATHSPECS=1

# `old` and `new` hold the two courses, and `target` names their commits while files are being replaced.
state_directory=.update
old=$state_directory/old
new=$state_directory/new

log_message() { printf 'workbook: %s\n' "$*" >&2; }
exit_with_error() { log_message "$@" && exit 1; }
path_exists() { [[ -e $1 || -L $1 ]]; }
is_line_of() { [[ $'\n'$2$'\n' == *$'\n'"$1"$'\n'* ]]; }
list_changed_paths() { git "$1" -r -z --no-renames --name-only "${@:2}" | tr '\0' '\n'; }
is_exercise() { [[ $1 == ch*/exercises/*.cpp && -f $old/$1 ]]; }
is_ancestor() { git merge-base --is-ancestor "$1" "$2"; }

# Line endings do not count, since git and editors change them on Windows.
has_same_text() {
  [[ -f $1 && ! -L $1 && -f $2 ]] || return 1
  cmp -s "$1" "$2" || cmp -s <(LC_ALL=C tr -d '\r' <"$1") <(LC_ALL=C tr -d '\r' <"$2")
}
is_unmodified() { has_same_text "$1" "$old/$1" || has_same_text "$1" "$new/$1"; }

# An exercise is identified by its file name. If the course $2 has exercise $1 and the course $3 has it only at another
# path, this sets `counterpart` to that path.
find_counterpart() {
  [[ $1 == ch*/exercises/*.cpp && -f $2/$1 && ! -f $3/$1 ]] || return 1
  for counterpart in "$3"/ch*/*/exercises/"${1##*/}"; do
    counterpart=${counterpart#"$3"/}
    if [[ -f $3/$counterpart && ! -f $2/$counterpart ]]; then return 0; fi
  done
  return 1
}
find_new_path() { find_counterpart "$1" "$old" "$new"; }
find_old_path() { find_counterpart "$1" "$new" "$old"; }

# Whether a file of the student's is where the course has a new file, or needs a directory for it.
is_obstructed() {
  local path=$1
  if [[ -d $path && -d $old/$path ]]; then
    [[ -n $(git ls-files --others -- "$path") ]]
    return
  fi
  ! path_exists "$path" || return 0
  while [[ $path == */* ]]; do
    path=${path%/*}
    if path_exists "$path" && [[ ! -d $path && ! -f $old/$path ]]; then return 0; fi
  done
  return 1
}

check_out_course() {
  GIT_INDEX_FILE=$state_directory/index git read-tree "$1"
  GIT_INDEX_FILE=$state_directory/index git -c core.autocrlf=false checkout-index --all --prefix="$2/"
}

# $1 and $2 are the exercise's paths in the old course and in the new one.
note_changed_starter() {
  local name=${2##*/} && name=${name%.cpp}
  notes+="The starter of $name has changed, and your answer is as you left it."$'\n'
  notes+="  To see what changed: git diff ${base:0:10}:$1 ${target:0:10}:$2"$'\n'
  notes+="  To start again, keeping a copy of your work: ./workbook reset $name"$'\n'
}

# Sorts the paths that the course has changed into `removed`, `moved`, `replaced`, `notes` and `conflicts`.
plan_update() {
  local path
  removed=() moved=() replaced=() notes='' conflicts=''
  list_changed_paths diff-tree "$base" "$target" >"$state_directory/changed"
  while IFS= read -r path; do
    if find_new_path "$path"; then moved+=("$path"); fi
    if is_unmodified "$path"; then
      if [[ -f $new/$path ]]; then replaced+=("$path"); else removed+=("$path"); fi
    elif find_old_path "$path" && [[ -f $path ]] && ! path_exists "$counterpart"; then
      : # an interrupted update, or the student, has already moved the answer here
    elif [[ ! -f $old/$path ]]; then
      replaced+=("$path")
      ! is_obstructed "$path" || conflicts+="  $path is new, and something of yours is in its way. Move that."$'\n'
    elif [[ -d $path && -d $new/$path ]]; then
      : # an interrupted update has already made it a directory
    elif ! path_exists "$path" && [[ ! -f $new/$path ]]; then
      removed+=("$path") # its directory may still be there
    elif ! path_exists "$path"; then
      notes+="You have deleted $path. To get the new one: git restore $path"$'\n'
    elif ! is_exercise "$path"; then
      conflicts+="  $path has changed both in the course and here. Keep a copy of yours, and then run:"$'\n'
      conflicts+="    git restore --source=${base:0:10} $path"$'\n'
    elif [[ -f $new/$path ]]; then
      note_changed_starter "$path" "$path"
    elif find_new_path "$path"; then
      notes+="Your answer has moved with its exercise, to $counterpart"$'\n'
      has_same_text "$old/$path" "$new/$counterpart" || note_changed_starter "$path" "$counterpart"
    else
      notes+="The course no longer has $path, but your answer is still there."$'\n'
    fi
  done <"$state_directory/changed"
}

# A copy that core.autocrlf gave Windows line endings gets the course's own back, or its scripts would not start.
plan_line_endings() {
  local line path
  while IFS= read -r -d '' line; do
    path=${line#*$'\t'}
    if [[ $line =~ ^i/lf\ +w/crlf && -f $new/$path ]] && has_same_text "$path" "$new/$path"; then
      replaced+=("$path")
      git ls-files --stage -z -- "$path"
    fi
  done < <(git ls-files --eol -z) >"$state_directory/entries"
  git update-index -z --index-info <"$state_directory/entries" # git would take their new sizes for changes
}

# Prints the course's changes, for git's index. An answer that was committed stays with its exercise, and the paths
# listed in $1 are left as they are.
print_index_entries() {
  local committed mode blob path
  committed=$(list_changed_paths diff-tree --diff-filter=d "$base" HEAD)
  git diff-tree -r -z --no-renames "$base" "$target" | while read -r -d '' _ mode _ blob _ && IFS= read -r -d '' path; do
    if is_line_of "$path" "$1"; then continue; fi
    if is_exercise "$path" && is_line_of "$path" "$committed" && ! find_new_path "$path"; then continue; fi
    if find_old_path "$path" && is_line_of "$counterpart" "$committed"; then blob=$(git rev-parse "HEAD:$counterpart"); fi
    printf '%s %s\t%s\0' "$mode" "$blob" "$path"
  done
}

# Prints what the branch will point to: the new course, or its merge with the student's own commits.
create_next_commit() {
  if [[ $base == "$(git rev-parse HEAD)" ]]; then
    echo "$target"
  else
    local tree index=$state_directory/index
    GIT_INDEX_FILE=$index git read-tree HEAD &&
      print_index_entries '' | GIT_INDEX_FILE=$index git update-index -z --index-info &&
      tree=$(GIT_INDEX_FILE=$index git write-tree) &&
      git commit-tree "$tree" -p HEAD -p "$target" -m "Update the course"
  fi
}

# Moves each answer to its exercise's new path. When the course has dropped its directory, the student's other files in
# it go along, such as saved attempts and headers.
move_answers() {
  local path file
  for path in ${moved[@]+"${moved[@]}"}; do
    find_new_path "$path"
    mkdir -p -- "${counterpart%/*}"
    if path_exists "$path" && ! is_unmodified "$path"; then mv -f -- "$path" "$counterpart"; fi
    [[ ! -d $new/${path%/*} ]] || continue
    for file in "${path%/*}"/*; do
      if path_exists "$file" && [[ ! -f $old/$file && ! -e $new/${counterpart%/*}/${file##*/} ]]; then
        mv -n -- "$file" "${counterpart%/*}/" || true
      fi
    done
    rmdir -p -- "${path%/*}" 2>/dev/null || true
  done
}

# Each file is compared again, in case an editor has saved it meanwhile.
replace_files() {
  local path
  for path in ${removed[@]+"${removed[@]}"}; do
    if is_unmodified "$path"; then rm -- "$path"; fi
    rmdir -p -- "${path%/*}" 2>/dev/null || true
  done
  move_answers
  for path in ${replaced[@]+"${replaced[@]}"}; do
    [[ -f $new/$path ]] || continue # it is listed twice
    if [[ -d $path ]]; then find "./$path" -depth -type d -exec rmdir {} +; fi
    [[ $path != */* || -d ${path%/*} ]] || mkdir -p -- "${path%/*}"
    if ! path_exists "$path" || is_unmodified "$path"; then
      mv -f -- "$new/$path" "$path"
    elif ! find_old_path "$path"; then
      notes+="$path was saved during the update, and is as you left it."$'\n'
    fi
  done
}

# Sets `base` to the version of the course that this copy has: the newest value of the remote branch $1 that HEAD
# contains. That is the merge base unless the teacher has rewritten history, as by amending a commit.
find_base() {
  local commit subject history='' count=0
  base=$(git merge-base HEAD "$target") || base=''
  while read -r commit subject; do
    count=$((count + 1))
    [[ $subject == "update by push" ]] || history="$commit $history" # what the student has pushed is no course
  done < <(git reflog show --format='%H %gs' "$1" --)
  # A clone logs no entry, so its commit is only the value before the oldest one.
  for commit in $(git rev-parse --quiet --verify "$1@{$count}" 2>/dev/null || true) $history; do
    if is_ancestor "$commit" HEAD && { [[ -z $base ]] || ! is_ancestor "$commit" "$base"; }; then base=$commit; fi
  done
  [[ -n $base ]] || exit_with_error "this copy shares no history with the course"
}

# Takes the workbook from the commit `base` to the commit `target`.
apply_update() {
  local next_commit staged
  ! is_ancestor "$target" HEAD || return 0
  rm -rf "$state_directory"/{old,new,index,index.lock}
  mkdir -p "$state_directory"
  check_out_course "$base" "$old"
  check_out_course "$target" "$new"
  plan_update
  [[ -z $conflicts ]] ||
    exit_with_error "nothing was changed, because of these files:"$'\n'"${conflicts}Then update again."
  next_commit=$(create_next_commit) ||
    exit_with_error "nothing was changed, because git could not merge your commits with the course"
  staged=$(list_changed_paths diff-index --cached HEAD)
  plan_line_endings

  echo "$target $base" >"$state_directory/next" && mv "$state_directory/next" "$state_directory/target"
  replace_files
  printf '%s' "$notes"
  print_index_entries "$staged" >"$state_directory/entries"
  git update-index -z --index-info <"$state_directory/entries"
  git update-index -q --refresh >/dev/null || true
  git update-ref -m "workbook update" HEAD "$next_commit"
}

update_course() {
  local course=$1 remote state
  for state in MERGE_HEAD rebase-merge rebase-apply; do
    [[ ! -e $(git rev-parse --git-path $state) ]] ||
      exit_with_error "git is in the middle of a merge or a rebase; 'git status' says how to finish it or take it back"
  done
  [[ -z $(git ls-files --unmerged) ]] || exit_with_error "some files have conflicts from git; 'git status' lists them"
  trap '[[ -f $state_directory/target ]] || rm -rf "$state_directory"' EXIT

  if [[ -f $state_directory/target ]]; then
    log_message "finishing the update that was interrupted"
    read -r target base <"$state_directory/target"
    base=${base:-$(git merge-base HEAD "$target")}
    apply_update
    rm "$state_directory/target"
  fi

  [[ -n $course ]] || course=$(git rev-parse --abbrev-ref '@{upstream}' 2>/dev/null) ||
    exit_with_error "this branch follows no course, so name one, as in: ./workbook update origin/main"
  remote=${course%%/*}
  is_line_of "$remote" "$(git remote)" || exit_with_error "'$course' names none of the remotes that 'git remote' lists"
  git fetch --quiet -- "$remote" || exit_with_error "could not fetch the course from $remote"
  target=$(git rev-parse --quiet --verify "refs/remotes/$course^{commit}") || exit_with_error "there is no branch $course"
  find_base "refs/remotes/$course"
  apply_update
  rm -f "$state_directory/target"
  echo "The workbook is up to date."
}

# Whether the file $1 is some version of the starter that the course now has at $2.
is_starter() {
  is_line_of "$(LC_ALL=C tr -d '\r' <"$1" | git hash-object --stdin)" "$(
    GIT_LITERAL_PATHSPECS=0 git log --remotes --format= --raw --no-abbrev --no-renames -- "ch*/exercises/${2##*/}" |
      cut -d ' ' -f 4
  )"
}

# Copies the answers of the workbook in the directory $1 over this one's starters.
import_answers() {
  local source destination imported_count=0 skipped_count=0
  [[ -f $1/workbook ]] || exit_with_error "$1 is not the top directory of a workbook"
  for source in "$1"/ch*/*/exercises/*; do
    [[ -f $source ]] || continue
    for destination in ch*/*/exercises/"${source##*/}"; do break; done
    if is_starter "$source" "$destination" || has_same_text "$source" "$destination"; then continue; fi
    if [[ -f $destination ]] && is_starter "$destination" "$destination"; then
      cp -- "$source" "$destination"
      imported_count=$((imported_count + 1))
    else
      echo "$source was not copied: this workbook has no untouched exercise of that name."
      skipped_count=$((skipped_count + 1))
    fi
  done
  echo "Answers copied: $imported_count. Files left: $skipped_count. Nothing in $1 was changed."
}

main() {
  command -v git >/dev/null || exit_with_error "an update needs git; please install it"
  [[ -f workbook ]] || exit_with_error "an update must run in the top directory of a workbook"
  [[ -e .git ]] || exit_with_error "this copy has no git history, as after a ZIP download, so it cannot be updated.
Make a new copy with 'git clone', go into its directory, and bring your answers along with:
  ./workbook update --import $(printf %q "$PWD")"

  if [[ $# == 2 && $1 == --import ]]; then
    import_answers "$2"
  elif [[ $# -le 1 && ${1-} != -* ]]; then
    update_course "${1-}"
  else
    exit_with_error "usage: ./workbook update [REMOTE/BRANCH], or ./workbook update --import FOLDER"
  fi
}

main "$@"
