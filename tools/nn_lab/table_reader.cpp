// Reads a CSV file as samples. docs/data-formats.md says what is accepted.
#include <iconv.h>

#include <ranges>

#include "common/system/fail.hpp"
#include "common/system/files.hpp"
#include "common/system/text.hpp"
#include "datasets/splits.hpp"
#include "tools/nn_lab/cell_values.hpp"
#include "tools/nn_lab/data.hpp"
#include "tools/nn_lab/data_split.hpp"

namespace nn::lab {

namespace {

Bytes convert_to_utf8(Bytes text, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    fail("--encoding {} is unknown; 'iconv -l' lists the names", quote_text(encoding));
  }
  Bytes converted(4 * text.size);
  char* input = text.data.get();
  char* output = converted.data.get();
  std::size_t capacity = converted.size;
  iconv(converter, &input, &text.size, &output, &capacity);
  iconv_close(converter);
  converted.size -= capacity;
  if (text.size == 0) return converted;
  fail("line {} is not in the --encoding {}", 1 + std::ranges::count(converted.view(), '\n'),
       encoding);
}

CellTable read_cells(Bytes bytes, const DataRequest& request, const Model& model) {
  if (!request.encoding.empty()) bytes = convert_to_utf8(std::move(bytes), request.encoding);
  std::string_view text = bytes.view();
  if (text.substr(0, 4096).contains('\0')) {
    fail(
        "it is not UTF-8 text; save a workbook as CSV, and for Excel's Unicode text add --encoding "
        "utf-16");
  }
  constexpr std::string_view byte_order_mark = "\ufeff";
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

  HeaderHints hints;
  hints.headings.insert(
      {to_lower_case(request.columns.label), to_lower_case(request.columns.target)});
  for (const std::string& name : model.class_names) hints.values.insert(to_lower_case(name));
  for (const ModelColumn& column : model.columns) {
    hints.headings.insert(to_lower_case(column.name));
    for (const std::string& name : column.categories) hints.values.insert(to_lower_case(name));
  }
  const CsvLayout layout = detect_layout(text, hints);
  std::set<Count> ignored_columns;
  for (const std::string& name : request.columns.ignore)
    ignored_columns.insert(layout.resolve_column("--ignore", name));
  return {text, layout, ignored_columns};
}

// A spreadsheet's last row may summarise the others.
void refuse_total_row(const CellTable& cells) {
  const std::set<std::string> titles{"total", "totals", "grand total", "sum", "average",
                                     "mean",  "합계",   "총계",        "평균"};
  const Count last_row = cells.get_row_count() - 1;
  for (Count column = 0; column < cells.layout.column_count; ++column) {
    const std::string_view text = cells.get_text(last_row, column);
    if (!titles.contains(to_lower_case(text.substr(0, text.find(':'))))) continue;
    Count first_row = 0;
    while (cells.get_text(first_row, column) != text) ++first_row;
    if (first_row == last_row && last_row > 1)
      cells.refuse_cell(last_row, column, "marks a row of totals; remove the row");
  }
}

using RowsByClass = std::map<std::string, std::vector<Count>>;

// Refuses classes that are unlikely to be what the user meant.
void validate_classes(const CellTable& cells, Count column, const RowsByClass& classes) {
  const auto sizes = classes | std::views::values | std::views::transform(std::ranges::size);
  const Count singleton_count = std::ranges::count(sizes, 1);
  if (classes.size() < 2 || 2 * singleton_count > cells.get_row_count()) {
    fail("{} holds {}; name the classes with --label, or a quantity with --target",
         cells.layout.describe_column(column),
         classes.size() < 2 ? "only one class" : "a different class in most rows");
  }
  // Among large classes, a name that occurs once is a typing error or a heading.
  const bool are_large =
      2 * singleton_count < classes.size() &&
      std::ranges::none_of(sizes, [](Count size) { return size > 1 && size < 5; });
  std::set<std::string> spellings;
  for (const auto& [name, rows] : classes) {
    const double value = parse_number(name).value_or(arma::datum::nan);
    if (rows.size() == 1 && are_large && std::isnan(value)) {
      cells.refuse_cell(rows[0], column,
                        "is a class that occurs only once; correct it, or remove the row");
    }
    if (!spellings
             .insert(value == 0 || value == 1 ? format_text("{}", value) : normalize_category(name))
             .second) {
      cells.refuse_cell(rows[0], column,
                        "is a class that also has another spelling; spell it one way");
    }
  }
}

class TableReader {
 public:
  TableReader(Bytes bytes, const DataRequest& request, Model& model)
      : request_(request), model_(model), cells_(read_cells(std::move(bytes), request, model)) {}

  Data read_samples() {
    data_.notes.push_back(
        format_text("The samples start on line {}, {}.", cells_.layout.first_data_line,
                    cells_.layout.header.empty() ? "with no header" : "below a header"));
    const bool is_prediction = request_.purpose == Purpose::predict;
    roles_ = is_new_model() ? choose_roles(cells_, request_.columns)
                            : match_roles(cells_, request_.columns, model_, !is_prediction);
    if (!is_prediction) read_answers(roles_.answer.value_or(0));
    subsets_.assign(cells_.get_row_count(), Subset::unknown);
    if (is_new_model()) fit_model();
    if (model_.input.is_image()) {
      encode_pixels();
    } else {
      inputs_ = encode_features(cells_, roles_.inputs, model_, is_prediction, data_.encoding);
    }

    if (is_prediction) {
      std::ranges::fill(subsets_, Subset::test);
      drop_invalid_rows();
    } else {
      split_rows();
    }
    gather_subsets();
    summarize_columns();
    return std::move(data_);
  }

 private:
  bool is_new_model() const { return request_.purpose == Purpose::train_new; }

  // Sets `answers_` and `labels_`, and removes the rows that have no answer.
  void read_answers(Count column) {
    refuse_total_row(cells_);
    const ColumnFlags& flags = request_.columns;
    if (is_new_model() && !flags.target.empty()) model_.output_scaling.emplace();
    const bool is_regression = model_.output_scaling.has_value();
    if (!(is_regression ? flags.label : flags.target).empty()) {
      fail("the model predicts {}", is_regression ? "a quantity, so use --target, not --label"
                                                  : "classes, so use --label, not --target");
    }
    const arma::vec answers =
        is_regression ? cells_.read_numbers(column) : read_class_indices(column);
    const Indices rows = arma::find_finite(answers);
    if (rows.empty())
      fail("{} is empty; to get answers, use --predict", cells_.layout.describe_column(column));
    if (rows.n_elem < answers.n_elem) {
      data_.notes.push_back(
          format_text("Rows left out for lack of an answer: {}.", answers.n_elem - rows.n_elem));
    }
    cells_.keep_rows(rows);
    answers_ = {answers(rows), is_regression};
    labels_ = is_regression ? Labels(rows.n_elem) : arma::conv_to<Labels>::from(answers_.values);
  }

  // The model's output index for each row, or NaN. A new model gets its class names.
  arma::vec read_class_indices(Count column) {
    const bool is_na_a_class = is_new_model() ? has_na_code(cells_, column)
                                              : std::ranges::contains(model_.class_names, "NA");
    if (is_new_model() && roles_.inputs.size() != 28 * 28 && is_quantity(cells_, column)) {
      fail(
          "{} holds a quantity, so predict it with --target; if its numbers are classes, write "
          "them as words",
          cells_.layout.describe_column(column));
    }
    RowsByClass classes;
    for (const auto& [row, label] :
         std::views::enumerate(cells_.read_labels(column, is_na_a_class))) {
      if (!label.empty()) classes[label].push_back(row);
      if (classes.size() > max_class_count)
        cells_.refuse_cell(row, column,
                           format_text("exceeds the limit of {} classes", max_class_count));
    }
    const auto names = classes | std::views::keys | std::ranges::to<std::vector>();
    if (is_new_model() && !classes.empty()) {
      validate_classes(cells_, column, classes);
      model_.class_names = names;  // numbers first, by value
      std::ranges::stable_sort(model_.class_names, {}, [](const std::string& name) {
        return parse_number(name).value_or(arma::datum::inf);
      });
    }
    arma::vec indices(cells_.get_row_count(), arma::fill::value(arma::datum::nan));
    if (classes.empty()) return indices;
    const Labels outputs = match_classes(names, model_);
    for (Count i = 0; i < names.size(); ++i) indices(Indices(classes[names[i]])).fill(outputs[i]);
    data_.splits.class_names = model_.class_names;
    return indices;
  }

  // Chooses a new model's inputs, splits the rows, and fits the scaling to the training set.
  void fit_model() {
    exclude_id_columns(cells_, request_.columns, answers_, roles_);
    const auto require_inputs = [&] {
      if (roles_.inputs.empty())
        fail(
            "it has only ids, constants and free text to learn from; --keep makes an id or a text "
            "column an input");
    };
    require_inputs();
    assign_unknown_rows(cells_.find_first_occurrences(roles_.inputs), labels_, request_.seed,
                        subsets_);
    require_held_out_rows();
    const Indices train_rows = select_rows(subsets_, Subset::train);
    if (!detect_pixels()) fit_features(cells_, train_rows, roles_, model_);
    require_inputs();
    if (!model_.output_scaling) return;
    model_.output_scaling = fit_scaling(answers_.values(remove_target_outliers(train_rows)));
    if (model_.output_scaling->divide == 0) {
      fail("{} has the same value in every training row, so there is nothing to predict",
           cells_.layout.describe_column(roles_.answer.value_or(0)));
    }
  }

  // Pixels are 784 columns, or a square number that are called pixelN, from 0 to 255 or to 1.
  bool detect_pixels() {
    const std::vector<Count> named = select_pixel_columns(cells_.layout, roles_.inputs);
    const bool are_named = named.size() == roles_.inputs.size();
    const Count side = std::lround(std::sqrt(roles_.inputs.size()));
    if (side * side != roles_.inputs.size() || (!are_named && side != 28)) return false;
    const Matrix<float> pixels = parse_pixels(cells_, roles_.inputs);
    if (pixels.has_nan() || pixels.min() < 0 || pixels.max() > 255) return false;
    if (pixels.max() > 1 && pixels.max() <= 16) return false;  // some sets count ink from 0 to 16
    if (are_named) roles_.inputs = named;
    model_.input.height = model_.input.width = side;
    return true;
  }

  void encode_pixels() {
    const InputFormat& format = model_.input;
    data_.notes.push_back(
        format_text("Each row is taken as {} x {} pixels.", format.height, format.width));
    data_.splits.height = format.height;
    data_.splits.width = format.width;
    // EMNIST is stored transposed, which is how a model of format 1 learnt it from a table.
    const std::string file_name = std::filesystem::path(request_.source).filename();
    if (to_lower_case(file_name).starts_with("emnist") && !model_.table_hash_and_seed &&
        format.channels == 1) {
      const arma::umat stored(roles_.inputs.data(), format.height, format.width);
      roles_.inputs = arma::conv_to<std::vector<Count>>::from(arma::vectorise(stored.t()));
      data_.notes.emplace_back("The file is EMNIST's, so its images are transposed.");
    }
    inputs_ = parse_pixels(cells_, roles_.inputs);
    has_unit_pixels_ = inputs_.max() <= 1;
    for (Count row = 0; row < inputs_.n_cols; ++row) {
      for (Count i = 0; i < inputs_.n_rows; ++i) {
        float& pixel = inputs_.at(i, row);
        if (std::isnan(pixel) || pixel < 0 || pixel > 255)
          cells_.refuse_cell(row, roles_.inputs[i], "is not a pixel from 0 to 255");
        pixel = format.scale_value(has_unit_pixels_ ? 255 * pixel : pixel, i);
      }
    }
  }

  // A few rows with an unknown category are skipped. Many mean that the table spells it
  // differently.
  void drop_invalid_rows() {
    const auto& errors = data_.encoding.row_errors;
    if (errors.empty()) return;
    const std::string& first_error = errors.begin()->second;
    if (request_.purpose != Purpose::predict && 20 * errors.size() > subsets_.size())
      fail("{}", first_error);
    data_.notes.push_back(
        format_text("Rows left out for an unknown category: {}; {}.", errors.size(), first_error));
    for (const auto& [row, error] : errors) subsets_[row] = Subset::unknown;
  }

  void require_held_out_rows() const {
    if (!std::ranges::contains(subsets_, Subset::validation) ||
        !std::ranges::contains(subsets_, Subset::test)) {
      fail("it has too few distinct rows for a validation and a test set; a class needs 4");
    }
  }

  // Completes `subsets_` from the rows that the model has seen, and records the new ones.
  void split_rows() {
    const std::vector<RowFingerprint> fingerprints = compute_fingerprints(inputs_, model_.input);
    Indices new_rows = arma::regspace<Indices>(0, subsets_.size() - 1);
    if (!is_new_model()) {
      subsets_ = match_rows(fingerprints, model_.rows);
      const Subsets legacy =
          match_legacy_rows(cells_, roles_.inputs, has_unit_pixels_, labels_, model_);
      for (Count row = 0; row < legacy.size(); ++row) {
        if (legacy[row] != Subset::unknown)
          record_row(fingerprints[row], subsets_[row] = legacy[row], model_.rows);
      }
      new_rows = select_rows(subsets_, Subset::unknown);
      if (request_.purpose == Purpose::evaluate) return select_test_rows();
      if (model_.table_hash_and_seed && model_.rows.empty() && model_.row_hashes.empty()) {
        fail(
            "the model is of format 1, and does not list the rows that it learnt from; to add "
            "them, first --load it with its own table as --data, and --save it");
      }
      assign_unknown_rows(cells_.find_first_occurrences(roles_.inputs), labels_, request_.seed,
                          subsets_);
    }
    // Rows whose texts differ can have equal inputs, and then share a subset too.
    for (const Count row : new_rows) record_row(fingerprints[row], subsets_[row], model_.rows);
    for (const Count row : new_rows) subsets_[row] = model_.rows.at(fingerprints[row]);
    drop_invalid_rows();
    require_held_out_rows();
    data_.splits.method = format_text(
        "{} shuffled with seed {}, and a sixth is held out for validation and another sixth for "
        "testing; repeats of a row stay together",
        new_rows.n_elem == subsets_.size()
            ? "the rows were"
            : "rows that the model has seen keep their set, the others were",
        request_.seed);
  }

  void select_test_rows() {
    const bool tests_new_rows = !is_edited_copy(subsets_);
    for (Subset& subset : subsets_) {
      subset = subset == Subset::test || (subset == Subset::unknown && tests_new_rows)
                   ? Subset::test
                   : Subset::unknown;
    }
    const bool has_seen_rows = std::ranges::contains(subsets_, Subset::unknown);
    drop_invalid_rows();
    if (!std::ranges::contains(subsets_, Subset::test))
      fail("the model has seen all its rows in training, so none can test it; use --predict");
    data_.splits.method = has_seen_rows
                              ? "the model has seen rows of this table, so only those that it was "
                                "not trained on are tested"
                              : "every row is tested";
  }

  // Squared error on a few extreme targets would outweigh all other rows.
  Indices remove_target_outliers(const Indices& rows) const {
    const auto range = answers_.is_quantity ? find_inlier_range(answers_.values) : std::nullopt;
    if (!range) return rows;
    const Indices is_inlier = answers_.values >= range->front() && answers_.values <= range->back();
    const Indices inliers = rows(arma::find(is_inlier(rows)));
    return arma::accu(is_inlier) < 0.95 * is_inlier.n_elem || inliers.empty() ? rows : inliers;
  }

  void gather_subsets() {
    const auto gather_rows = [&](const Indices& rows, Dataset& dataset, Matrix<float>& targets) {
      dataset.inputs = inputs_.cols(rows);
      if (labels_.empty()) return;
      dataset.labels = labels_(rows);
      if (const auto& scaling = model_.output_scaling) {
        targets = arma::conv_to<Matrix<float>>::from(
            (answers_.values(rows).t() - scaling->subtract) / scaling->divide);
      }
    };
    const Indices test_rows = select_rows(subsets_, Subset::test);
    gather_rows(test_rows, data_.splits.test, data_.test_targets);
    for (const Count row : test_rows) data_.test_lines.push_back(cells_.get_line(row));

    const Indices train_rows = remove_target_outliers(select_rows(subsets_, Subset::train));
    const Indices validation_rows =
        remove_target_outliers(select_rows(subsets_, Subset::validation));
    gather_rows(train_rows(interleave_classes(labels_(train_rows), request_.seed)),
                data_.splits.train, data_.train_targets);
    gather_rows(validation_rows, data_.splits.validation, data_.validation_targets);
    const Count outlier_count =
        std::ranges::count_if(subsets_, [](Subset subset) { return subset < Subset::test; }) -
        train_rows.n_elem - validation_rows.n_elem;
    if (outlier_count > 0) {
      data_.notes.push_back(
          format_text("Rows left out of training for an outlying target: {}.", outlier_count));
    }
    if (is_new_model() && model_.input.is_image()) model_.input = infer_input_format(data_.splits);
  }

  void summarize_columns() {
    std::map<Count, std::string>& roles = data_.column_roles;
    auto input = roles_.inputs.begin();
    for (const ModelColumn& column : model_.columns) {
      if (!column.is_input()) continue;
      roles[*input++] = column.role == ColumnRole::category
                            ? format_text("{} categories", column.categories.size())
                        : column.role == ColumnRole::date ? "date"
                                                          : "number";
    }
    for (const auto& [column, reason] : roles_.excluded) roles[column] = "left out: " + reason;
    if (roles_.answer)
      roles[*roles_.answer] = model_.output_scaling ? "the quantity to predict" : "the classes";
    data_.layout = cells_.layout;
  }

  const DataRequest& request_;
  Model& model_;
  CellTable cells_;
  ColumnRoles roles_;
  Answers answers_;
  Labels labels_;  // all 0 for a quantity, and empty for prediction
  Subsets subsets_;
  Matrix<float> inputs_;
  bool has_unit_pixels_ = false;
  Data data_;
};

}  // namespace

Data read_table(const DataRequest& request, Model& model) {
  Bytes bytes = read_file(request.source);
  try {
    TableReader reader(std::move(bytes), request, model);
    return reader.read_samples();
  } catch (const std::runtime_error& error) {
    throw FileError(request.source, error.what());
  }
}

}  // namespace nn::lab
