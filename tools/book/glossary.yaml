# The HTML book's glossary, by the program name of the section that teaches each term. Search uses it too.
#
#   name      the term in each language
#   aliases   other spellings and synonyms for search, which ignores case, spaces, hyphens, a plural s, and z for s
#   phrase    what to look for in the section's English page, if it is not the English name. The entry links to the first
#             passage that has it in italics or bold; failing that in its heading; failing that in its text
#   en, ko    the definition, in one sentence of Markdown

xor_relu:
  - name: {en: neural network, ko: 신경망}
    aliases: [neural net, 인공 신경망, 뉴럴 네트워크]
    en: A function built from layers of neurons, in which each layer's outputs are the next layer's inputs.
    ko: 뉴런의 층을 쌓아 만든 함수로, 한 층의 출력이 다음 층의 입력이 된다.
  - name: {en: neuron, ko: 뉴런}
    aliases: [unit, perceptron, 퍼셉트론, 유닛]
    en: A unit that takes a weighted sum of its inputs, adds a bias, and applies an activation function.
    ko: 입력의 가중합에 편향을 더한 뒤 활성화 함수를 적용하는 계산 단위다.
  - name: {en: activation, ko: 활성값}
    aliases: [활성화 값]
    en: The number that a neuron outputs for a given input.
    ko: 주어진 입력에 대해 뉴런이 출력하는 값이다.
  - name: {en: activation function, ko: 활성화 함수}
    aliases: [활성 함수, transfer function]
    en: The nonlinear function, such as ReLU, that turns a neuron's weighted sum into its output.
    ko: 뉴런의 가중합을 출력으로 바꾸는, ReLU 같은 비선형 함수다.
  - name: {en: ReLU, ko: ReLU}
    aliases: [rectified linear unit, rectifier, 렐루, ReLU 함수]
    en: The activation function max(0, a), which keeps a positive input and turns a negative one into 0.
    ko: 양수는 그대로 두고 음수는 0으로 만드는 활성화 함수 max(0, a)다.
  - name: {en: dead neuron, ko: 죽은 뉴런}
    aliases: [dead ReLU, dying ReLU, 죽은 ReLU]
    phrase: dead
    en: A ReLU neuron that outputs 0 for every training sample, so that its weights get no gradient from the loss.
    ko: 모든 훈련 샘플에서 0을 출력해서 가중치가 손실의 기울기를 받지 못하는 ReLU 뉴런이다.
  - name: {en: sigmoid, ko: 시그모이드}
    aliases: [logistic function, sigmoid function, 시그모이드 함수, 로지스틱 함수]
    en: The S-shaped function 1 / (1 + exp(−a)), which turns any number into one between 0 and 1.
    ko: 어떤 수든 0과 1 사이의 값으로 바꾸는 S자 모양의 함수 1 / (1 + exp(−a))다.
  - name: {en: logit, ko: 로짓}
    aliases: [log odds, 로그 오즈]
    en: A model's raw score, before a sigmoid or softmax turns it into a probability.
    ko: 시그모이드나 소프트맥스로 확률로 바꾸기 전에 모델이 내놓는 점수다.
  - name: {en: logistic regression, ko: 로지스틱 회귀}
    phrase: logit
    en: A classifier that applies a sigmoid to one weighted sum of the inputs, so that its boundary is straight.
    ko: 입력의 가중합 하나에 시그모이드를 적용하는 분류기로, 결정 경계가 직선이다.
  - name: {en: decision boundary, ko: 결정 경계}
    aliases: [boundary]
    phrase: boundary
    en: The set of inputs at which a classifier changes from one class to another.
    ko: 분류기의 답이 한 클래스에서 다른 클래스로 바뀌는 입력들의 집합이다.
  - name: {en: linearly separable, ko: 선형 분리 가능}
    aliases: [linear separability, 선형 분리]
    en: Said of two classes that one straight line, or in more dimensions one hyperplane, can separate.
    ko: 두 클래스를 직선 하나로, 차원이 더 높으면 초평면 하나로 나눌 수 있다는 뜻이다.
  - name: {en: XOR, ko: XOR}
    aliases: [exclusive or, 배타적 논리합]
    phrase: exclusive or
    en: The function of two bits that is 1 when exactly one of them is 1.
    ko: 두 비트 가운데 정확히 하나만 1일 때 1이 되는 함수다.
  - name: {en: feature, ko: 특징}
    aliases: [특성, 피처]
    en: A number that describes a sample, which is either measured or computed from other features.
    ko: 샘플을 설명하는 수로, 직접 측정하거나 다른 특징에서 계산한다.
  - name: {en: feature engineering, ko: 특징 공학}
    aliases: [특성 공학, 피처 엔지니어링]
    en: Designing by hand the features that make a problem easy for a simple model.
    ko: 간단한 모델로도 문제가 풀리도록 특징을 사람이 직접 설계하는 일이다.
  - name: {en: weight, ko: 가중치}
    en: A parameter that multiplies one of a neuron's inputs.
    ko: 뉴런의 입력 하나에 곱하는 매개변수다.
  - name: {en: bias, ko: 편향}
    aliases: [바이어스]
    en: A parameter that is added to a neuron's weighted sum, whatever the input is.
    ko: 입력과 상관없이 뉴런의 가중합에 더하는 매개변수다.
  - name: {en: parameter, ko: 매개변수}
    aliases: [파라미터]
    en: A number, such as a weight or a bias, that training adjusts.
    ko: 가중치나 편향처럼 학습으로 조정하는 수다.
  - name: {en: layer, ko: 층}
    aliases: [계층, 레이어]
    en: A group of neurons that read the same inputs, and compute their outputs side by side.
    ko: 같은 입력을 받아 나란히 출력을 계산하는 뉴런의 묶음이다.
  - name: {en: hidden layer, ko: 은닉층}
    aliases: [히든 레이어]
    phrase: hidden
    en: A layer between the input and the output layer, whose outputs are the features that the network learns.
    ko: 입력과 출력층 사이에 있는 층으로, 그 출력이 신경망이 학습하는 특징이다.
  - name: {en: width, ko: 너비}
    en: The number of neurons in a layer.
    ko: 한 층에 있는 뉴런의 수다.
  - name: {en: loss, ko: 손실}
    aliases: [loss function, cost function, objective function, error function, 손실 함수, 비용 함수, 목적 함수, 오차 함수]
    en: One number that measures how wrong a model's predictions are, which training tries to lower.
    ko: 모델의 예측이 얼마나 틀렸는지를 나타내는 수 하나로, 학습은 이 값을 낮추려 한다.
  - name: {en: cross-entropy, ko: 교차 엔트로피}
    aliases: [cross-entropy loss, cross-entropy error, log loss, negative log likelihood, 교차 엔트로피 오차, 크로스 엔트로피]
    en: The loss that is minus the logarithm of the probability given to the right class.
    ko: 정답 클래스에 준 확률의 로그에 음의 부호를 붙인 손실이다.
  - name: {en: gradient, ko: 기울기}
    aliases: [그레이디언트, 그래디언트, 경사]
    en: The list of the loss's partial derivatives, one for each parameter, which points in the direction of steepest increase.
    ko: 매개변수마다 구한 손실의 편미분을 모은 것으로, 손실이 가장 가파르게 커지는 방향을 가리킨다.
  - name: {en: gradient descent, ko: 경사하강법}
    aliases: [경사법]
    en: Training by repeatedly moving the parameters a small step against the gradient.
    ko: 매개변수를 기울기의 반대 방향으로 조금씩 되풀이해서 옮기는 학습 방법이다.
  - name: {en: learning rate, ko: 학습률}
    aliases: [step size, lr, 학습율, 러닝 레이트]
    en: The factor η by which the gradient is multiplied to give a step.
    ko: 스텝의 크기를 정하려고 기울기에 곱하는 수 η다.
  - name: {en: random seed, ko: 난수 시드}
    aliases: [seed, 시드, 랜덤 시드]
    phrase: seed
    en: The number that determines a program's random choices, so that a run can be repeated exactly.
    ko: 프로그램의 무작위 선택을 결정하는 수로, 같은 실행을 그대로 되풀이할 수 있게 해 준다.
  - name: {en: divergence, ko: 발산}
    aliases: [diverge, diverged]
    phrase: diverge
    en: A failure of training in which the loss grows without limit, usually because the learning rate is too high.
    ko: 손실이 끝없이 커져서 학습이 실패하는 현상으로, 대개 학습률이 너무 높을 때 생긴다.

linear_collapse:
  - name: {en: linear transformation, ko: 선형 변환}
    aliases: [linear map]
    en: A function that multiplies its input vector by a matrix.
    ko: 입력 벡터에 행렬을 곱하는 함수다.
  - name: {en: affine map, ko: 어파인 변환}
    aliases: [affine, affine layer, affine transformation, 아핀 변환, 어파인, Affine 계층]
    en: A linear transformation followed by the addition of a constant vector, Wx + b.
    ko: 선형 변환 뒤에 상수 벡터를 더하는 함수 Wx + b다.
  - name: {en: nonlinearity, ko: 비선형성}
    aliases: [nonlinear, 비선형, 비선형 함수]
    en: A function that is not affine, without which any stack of layers equals one layer.
    ko: 어파인 변환이 아닌 함수로, 이것이 없으면 층을 아무리 쌓아도 한 층과 같다.
  - name: {en: tanh, ko: tanh}
    aliases: [hyperbolic tangent, 하이퍼볼릭 탄젠트, 쌍곡 탄젠트]
    phrase: nonlinearity
    en: An S-shaped activation function whose output lies between −1 and 1.
    ko: 출력이 −1과 1 사이에 있는 S자 모양의 활성화 함수다.
  - name: {en: rank, ko: 계수}
    aliases: [랭크]
    en: The number of independent directions that a matrix's outputs can have.
    ko: 행렬의 출력이 가질 수 있는 서로 독립인 방향의 수다.
  - name: {en: singular value, ko: 특잇값}
    aliases: [특이값]
    en: A factor by which a matrix stretches one of its principal directions.
    ko: 행렬이 주된 방향 하나를 늘이는 배율이다.
  - name: {en: training data, ko: 훈련 데이터}
    aliases: [training set, 학습 데이터, 훈련 세트]
    phrase: training
    en: The samples from which the gradients are computed.
    ko: 기울기를 계산하는 데 쓰는 샘플이다.
  - name: {en: validation data, ko: 검증 데이터}
    aliases: [validation set, held-out data, 검증 세트]
    phrase: validation
    en: Samples that are kept out of training, and used to compare models and settings.
    ko: 학습에 쓰지 않고 남겨 두었다가 모델과 설정을 비교하는 데 쓰는 샘플이다.
  - name: {en: accuracy, ko: 정확도}
    en: The fraction of samples whose class is predicted correctly.
    ko: 클래스를 맞게 예측한 샘플의 비율이다.
  - name: {en: epoch, ko: 에폭}
    aliases: [에포크]
    en: One pass through all of the training data.
    ko: 훈련 데이터 전체를 한 번 훑는 것이다.

relu_approximation:
  - name: {en: universal approximation theorem, ko: 보편 근사 정리}
    aliases: [universal approximation, 범용 근사 정리, 만능 근사 정리]
    en: The result that one hidden layer, if it is wide enough, can approximate any continuous function on a closed, bounded region as closely as you like.
    ko: 은닉층 하나라도 충분히 넓으면 닫힌 유계 영역의 어떤 연속 함수든 원하는 만큼 가깝게 근사할 수 있다는 정리다.
  - name: {en: piecewise linear function, ko: 조각별 선형 함수}
    aliases: [piecewise linear, 구간별 선형 함수]
    phrase: piecewise linear
    en: A function whose graph is made of straight pieces, as a ReLU network's is.
    ko: ReLU 신경망처럼 그래프가 곧은 조각들로 이루어진 함수다.
  - name: {en: least squares, ko: 최소제곱법}
    aliases: [최소자승법]
    en: Fitting a model by minimising the sum of its squared errors.
    ko: 오차의 제곱합이 가장 작아지도록 모델을 맞추는 방법이다.
  - name: {en: expressiveness, ko: 표현력}
    aliases: [expressivity, capacity]
    en: The range of functions that a network can represent, whether or not training finds them.
    ko: 학습으로 찾아지는지와 상관없이 신경망이 나타낼 수 있는 함수의 범위다.

depth_vs_width:
  - name: {en: depth, ko: 깊이}
    en: The number of layers that a network applies one after another.
    ko: 신경망이 차례로 적용하는 층의 수다.
  - name: {en: composition of functions, ko: 함수의 합성}
    aliases: [composition, function composition, 합성 함수]
    phrase: composition
    en: Applying one function to the result of another.
    ko: 한 함수의 결과에 다른 함수를 적용하는 것이다.

representation_probe:
  - name: {en: representation learning, ko: 표현 학습}
    aliases: [feature learning]
    en: Learning the features themselves from data, instead of designing them by hand.
    ko: 특징을 사람이 설계하지 않고 데이터에서 학습하는 것이다.
  - name: {en: linear probe, ko: 선형 프로브}
    aliases: [linear probing, 선형 탐침]
    en: A linear classifier that is fitted to a layer's outputs, to measure how well they separate the classes.
    ko: 어느 층의 출력이 클래스를 얼마나 잘 나누는지 재려고 그 출력에 맞추는 선형 분류기다.
  - name: {en: ridge regression, ko: 릿지 회귀}
    aliases: [리지 회귀]
    en: Least squares with a penalty on the squares of the weights.
    ko: 가중치의 제곱에 벌점을 더한 최소제곱법이다.
  - name: {en: principal component analysis, ko: 주성분 분석}
    aliases: [PCA]
    en: A method that finds the directions in which data varies most, so that it can be drawn in fewer dimensions.
    ko: 데이터가 가장 많이 퍼진 방향을 찾아 더 낮은 차원으로 나타내는 방법이다.
  - name: {en: MNIST, ko: MNIST}
    aliases: [엠니스트]
    en: A data set of 70,000 handwritten digits, each an image of 28 by 28 pixels.
    ko: 28×28 픽셀의 손글씨 숫자 이미지 70,000장으로 이루어진 데이터셋이다.

gradient_check:
  - name: {en: backpropagation, ko: 역전파}
    aliases: [backprop, backward pass, error backpropagation, 오차역전파, 오차역전파법, 백프로퍼게이션]
    phrase: backward pass
    en: Computing every parameter's gradient by applying the chain rule from the loss back to the inputs.
    ko: 손실에서 입력 쪽으로 거슬러 가며 연쇄법칙을 적용해 모든 매개변수의 기울기를 구하는 방법이다.
  - name: {en: forward pass, ko: 순전파}
    aliases: [forward propagation, 전방 전파]
    en: Computing each layer's output in turn, from the input to the loss.
    ko: 입력에서 손실까지 각 층의 출력을 차례로 계산하는 과정이다.
  - name: {en: chain rule, ko: 연쇄법칙}
    aliases: [체인 룰, 연쇄 규칙]
    en: The rule that the derivative of a composition is the product of its parts' derivatives.
    ko: 합성 함수의 미분은 각 함수의 미분을 곱한 것과 같다는 법칙이다.
  - name: {en: partial derivative, ko: 편미분}
    aliases: [편도함수]
    en: The rate at which a function changes with one of its inputs, while the others are held fixed.
    ko: 다른 입력은 고정하고 입력 하나만 바꿀 때 함수가 변하는 비율이다.
  - name: {en: computational graph, ko: 계산 그래프}
    aliases: [computation graph]
    en: A diagram of a calculation, with a node for each operation and an arrow for each value.
    ko: 연산을 노드로, 값을 화살표로 나타낸 계산의 그림이다.
  - name: {en: node, ko: 노드}
    en: One operation in a computational graph.
    ko: 계산 그래프에 있는 연산 하나다.
  - name: {en: upstream gradient, ko: 상류 기울기}
    en: The gradient of the loss with respect to a node's output, which the node receives in the backward pass.
    ko: 노드의 출력에 대한 손실의 기울기로, 역전파 때 그 노드가 전달받는다.
  - name: {en: local derivative, ko: 국소적 미분}
    aliases: [local gradient, 국소 미분]
    en: The derivative of one node's output with respect to its own input.
    ko: 한 노드의 출력을 그 노드의 입력으로 미분한 값이다.
  - name: {en: softmax, ko: 소프트맥스}
    aliases: [softmax function, 소프트맥스 함수]
    en: The function that turns scores into probabilities, by taking the exponential of each and dividing by the sum of those.
    ko: 점수마다 지수 함수를 취하고 그 합으로 나누어 확률로 바꾸는 함수다.
  - name: {en: one-hot, ko: 원-핫}
    aliases: [one-hot encoding, one-hot vector, 원-핫 인코딩, 원-핫 벡터]
    en: Said of a vector that has 1 at the right class and 0 everywhere else.
    ko: 정답 클래스의 자리만 1이고 나머지는 모두 0인 벡터를 가리킨다.
  - name: {en: central difference, ko: 중앙 차분}
    aliases: [finite difference, numerical differentiation, numerical gradient, 중심 차분, 수치 미분]
    en: The estimate (f(x + h) − f(x − h)) / 2h of a derivative, for a small h.
    ko: 작은 h에 대해 (f(x + h) − f(x − h)) / 2h로 구하는 미분의 근삿값이다.
  - name: {en: gradient check, ko: 기울기 확인}
    aliases: [gradient checking, 기울기 검사, 기울기 검증]
    en: A test that compares the gradient from backpropagation with central differences.
    ko: 역전파로 구한 기울기를 중앙 차분과 비교하는 검사다.

mlp_784_256_10:
  - name: {en: multilayer perceptron, ko: 다층 퍼셉트론}
    aliases: [MLP, feedforward network]
    en: A network of fully connected layers, with an activation function after each hidden layer.
    ko: 완전연결 계층을 쌓고 은닉층마다 활성화 함수를 둔 신경망이다.
  - name: {en: mini-batch, ko: 미니배치}
    aliases: [batch, batch size, 배치, 배치 크기]
    en: A small group of training samples from which one step's gradient is computed.
    ko: 한 스텝의 기울기를 계산하는 데 쓰는 훈련 샘플의 작은 묶음이다.
  - name: {en: stochastic gradient descent, ko: 확률적 경사하강법}
    aliases: [SGD]
    en: Gradient descent in which each step uses the gradient of one random mini-batch.
    ko: 스텝마다 무작위로 고른 미니배치의 기울기를 쓰는 경사하강법이다.
  - name: {en: test data, ko: 시험 데이터}
    aliases: [test set, 테스트 데이터, 테스트 세트]
    phrase: three sets
    en: Samples that are used only once all choices are made, to estimate how the model does on new data.
    ko: 모든 선택을 마친 뒤에만 써서 새 데이터에서의 성능을 추정하는 샘플이다.
  - name: {en: confusion matrix, ko: 혼동 행렬}
    aliases: [오차 행렬]
    en: A table that counts how often each true class is predicted as each class.
    ko: 실제 클래스마다 어느 클래스로 몇 번 예측했는지를 센 표다.
  - name: {en: inference, ko: 추론}
    en: Using a trained network to make predictions, without changing it.
    ko: 학습을 마친 신경망을 바꾸지 않고 예측에 쓰는 것이다.

mlp_from_scratch:
  - name: {en: normal distribution, ko: 정규분포}
    aliases: [Gaussian, Gaussian distribution, 가우스 분포, 가우시안 분포]
    en: The bell-shaped distribution that is defined by a mean and a standard deviation.
    ko: 평균과 표준편차로 정해지는 종 모양의 분포다.
  - name: {en: standard deviation, ko: 표준편차}
    en: The square root of the variance, which measures spread in the units of the values themselves.
    ko: 분산의 제곱근으로, 값이 퍼진 정도를 그 값과 같은 단위로 나타낸다.
  - name: {en: shape of a matrix, ko: 행렬의 형상}
    aliases: [shape, 형상]
    phrase: shape
    en: A matrix's numbers of rows and columns.
    ko: 행렬의 행 수와 열 수다.
  - name: {en: loss curve, ko: 손실 곡선}
    aliases: [learning curve, 학습 곡선]
    phrase: shape of this curve
    en: A plot of the loss against the number of steps or epochs.
    ko: 스텝이나 에폭에 따른 손실을 그린 그래프다.

tiny_autodiff:
  - name: {en: automatic differentiation, ko: 자동 미분}
    aliases: [autodiff, autograd, reverse mode]
    en: Computing exact derivatives by recording a program's operations and applying the chain rule to them.
    ko: 프로그램의 연산을 기록하고 거기에 연쇄법칙을 적용해 정확한 미분을 구하는 방법이다.
  - name: {en: tape, ko: 테이프}
    en: The list of the operations of a forward pass, which the backward pass reads in reverse order.
    ko: 순전파의 연산을 차례로 적은 목록으로, 역전파가 거꾸로 읽는다.
  - name: {en: gradient accumulation, ko: 기울기 누적}
    aliases: [adding up gradients]
    phrase: more than once
    en: Adding up the gradients that a value receives from each place where it is used.
    ko: 한 값이 쓰인 곳마다 돌아오는 기울기를 모두 더하는 것이다.
  - name: {en: clearing gradients, ko: 기울기 초기화}
    aliases: [zero grad, zeroing gradients]
    phrase: clear
    en: Setting the gradients to 0 before a backward pass, so that the previous step's are not added in.
    ko: 앞 스텝의 기울기가 더해지지 않도록 역전파 전에 기울기를 0으로 만드는 것이다.

sgd_zigzag:
  - name: {en: optimizer, ko: 옵티마이저}
    aliases: [update rule, 최적화 기법, 매개변수 갱신]
    en: A rule that turns gradients into changes of the parameters.
    ko: 기울기를 받아 매개변수를 어떻게 바꿀지 정하는 규칙이다.
  - name: {en: loss landscape, ko: 손실 지형}
    aliases: [loss surface, 손실 곡면]
    en: The loss pictured as a height over all possible values of the parameters.
    ko: 매개변수가 가질 수 있는 모든 값 위에 손실을 높이로 나타낸 것이다.
  - name: {en: contour, ko: 등고선}
    aliases: [contour line]
    en: A line that joins points of equal loss.
    ko: 손실이 같은 점들을 이은 선이다.
  - name: {en: anisotropy, ko: 비등방성}
    aliases: [anisotropic, 이방성]
    phrase: anisotropic
    en: The property of curving much more in some directions than in others.
    ko: 방향에 따라 휘는 정도가 크게 다른 성질이다.
  - name: {en: curvature, ko: 곡률}
    en: How quickly the slope changes along a direction, which is the second derivative in that direction.
    ko: 한 방향을 따라 기울기가 변하는 빠르기로, 그 방향의 2계 미분이다.
  - name: {en: Hessian, ko: 헤세 행렬}
    aliases: [Hessian matrix, 헤시안]
    en: The matrix of all the second derivatives of the loss.
    ko: 손실의 2계 편미분을 모두 모은 행렬이다.
  - name: {en: eigenvalue, ko: 고윳값}
    aliases: [고유값]
    en: The factor by which a matrix scales a vector that it keeps on the same line, which for the Hessian is a curvature.
    ko: 행렬을 곱해도 같은 직선 위에 남는 벡터의 배율로, 헤세 행렬에서는 그 방향의 곡률이다.
  - name: {en: condition number, ko: 조건수}
    aliases: [ill-conditioning, ill-conditioned]
    en: The largest curvature divided by the smallest, which sets how slow gradient descent is.
    ko: 가장 큰 곡률을 가장 작은 곡률로 나눈 값으로, 경사하강법이 얼마나 느린지를 정한다.

momentum_trace:
  - name: {en: momentum, ko: 모멘텀}
    aliases: [heavy ball, 운동량]
    en: An optimizer that moves by a velocity, in which earlier gradients add up and gradually fade.
    ko: 지난 기울기들이 쌓이면서 서서히 줄어드는 속도만큼 움직이는 옵티마이저다.
  - name: {en: velocity, ko: 속도}
    en: Momentum's state, which is the step that it took last.
    ko: 모멘텀이 기억하는 상태로, 바로 앞에서 움직인 스텝이다.
  - name: {en: inertia, ko: 관성}
    phrase: velocity
    en: The tendency of momentum to keep moving in the direction of its earlier steps.
    ko: 모멘텀이 앞선 스텝들의 방향으로 계속 움직이려는 성질이다.
  - name: {en: effective rate, ko: 실효 학습률}
    aliases: [effective learning rate, 유효 학습률]
    en: The factor that actually multiplies the gradient, once an optimizer's state is taken into account.
    ko: 옵티마이저의 상태까지 고려했을 때 실제로 기울기에 곱해지는 수다.
  - name: {en: Nesterov momentum, ko: 네스테로프 모멘텀}
    aliases: [Nesterov, NAG, Nesterov accelerated gradient, 네스테로프]
    phrase: nesterov
    en: A form of momentum that uses the gradient at the point to which the velocity is about to lead.
    ko: 속도가 곧 데려갈 지점의 기울기를 쓰는 모멘텀이다.

adagrad_decay:
  - name: {en: AdaGrad, ko: AdaGrad}
    aliases: [아다그라드, 에이다그래드]
    en: An optimizer that divides each parameter's step by the square root of the sum of its squared gradients so far.
    ko: 매개변수마다 지금까지의 기울기 제곱을 합하고 그 제곱근으로 스텝을 나누는 옵티마이저다.
  - name: {en: RMSProp, ko: RMSProp}
    aliases: [알엠에스프롭]
    en: AdaGrad with a moving average of the squared gradients in place of their sum, so that its rate can recover.
    ko: 기울기 제곱의 합 대신 이동평균을 써서 학습률이 다시 커질 수 있게 한 AdaGrad다.
  - name: {en: adaptive learning rate, ko: 적응적 학습률}
    aliases: [적응형 학습률]
    phrase: adagrad
    en: A learning rate that each parameter gets for itself, from the sizes of its past gradients.
    ko: 지난 기울기의 크기에 따라 매개변수마다 따로 정하는 학습률이다.
  - name: {en: learning-rate decay, ko: 학습률 감소}
    aliases: [학습률 감쇠]
    en: Lowering the learning rate as training goes on.
    ko: 학습이 진행될수록 학습률을 낮추는 것이다.
  - name: {en: exponential moving average, ko: 지수이동평균}
    aliases: [EMA, moving average, 이동평균, 지수 가중 평균]
    en: An average in which each older value's weight is smaller by a constant factor.
    ko: 오래된 값일수록 비중이 일정한 비율로 줄어드는 평균이다.
  - name: {en: sparse features, ko: 희소 특성}
    aliases: [sparse, 희소 특징]
    phrase: sparse
    en: Features that are 0 in most samples, so that their weights seldom get a gradient.
    ko: 대부분의 샘플에서 0이어서 그 가중치가 기울기를 드물게 받는 특징이다.

adam_bias_correction:
  - name: {en: Adam, ko: Adam}
    aliases: [아담, adaptive moment estimation]
    phrase: first moment
    en: An optimizer that divides a moving average of the gradients by the square root of a moving average of their squares.
    ko: 기울기의 이동평균을 기울기 제곱의 이동평균의 제곱근으로 나누어 움직이는 옵티마이저다.
  - name: {en: first moment, ko: 1차 모멘트}
    aliases: [1차]
    en: The mean of the gradient, which Adam estimates with a moving average.
    ko: 기울기의 평균으로, Adam은 이를 이동평균으로 추정한다.
  - name: {en: second moment, ko: 2차 모멘트}
    en: The mean of the squared gradient, which Adam estimates with a moving average.
    ko: 기울기 제곱의 평균으로, Adam은 이를 이동평균으로 추정한다.
  - name: {en: bias correction, ko: 편향 보정}
    en: Scaling up Adam's moving averages in the first steps, to make up for their having started at 0.
    ko: 0에서 시작한 탓에 작게 나오는 Adam의 이동평균을 처음 몇 스텝 동안 키워 바로잡는 것이다.

optimizer_race:
  - name: {en: learning-rate schedule, ko: 학습률 스케줄}
    aliases: [schedule, scheduler, cosine schedule, cosine annealing, 스케줄, 학습률 스케줄링, 스케줄러]
    phrase: schedule
    en: A rule that sets the learning rate at each step of training.
    ko: 학습의 스텝마다 학습률을 정하는 규칙이다.

init_symmetry:
  - name: {en: symmetry, ko: 대칭성}
    aliases: [대칭]
    en: The state in which a layer's neurons have equal weights, get equal gradients, and so stay equal.
    ko: 한 층의 뉴런들이 가중치가 같아서 같은 기울기를 받고, 그래서 계속 같은 채로 남는 상태다.
  - name: {en: symmetry breaking, ko: 대칭성 깨기}
    aliases: [breaking the symmetry, 대칭성 파괴, 대칭 깨기]
    phrase: breaking the symmetry
    en: Starting neurons from different random weights, so that they can learn different features.
    ko: 뉴런들이 서로 다른 특징을 배울 수 있도록 서로 다른 무작위 가중치에서 시작하는 것이다.

init_histograms:
  - name: {en: initial weights, ko: 가중치 초깃값}
    aliases: [initialisation, weight initialisation, 초깃값, 초기값, 가중치 초기값, 가중치 초기화, 초기화]
    phrase: scale
    en: The values, usually random, that the weights have before training starts.
    ko: 학습을 시작하기 전에 가중치에 넣는 값으로, 보통 무작위로 정한다.
  - name: {en: scale, ko: 스케일}
    en: The typical size of a set of values, such as the standard deviation of the initial weights.
    ko: 가중치 초깃값의 표준편차처럼, 값들의 대략적인 크기다.
  - name: {en: Xavier initialisation, ko: Xavier 초깃값}
    aliases: [Xavier, Glorot, Glorot initialisation, Xavier init, Xavier 초기값, Xavier 초기화, 사비에르, 자비에, 글로럿]
    en: Random initial weights with standard deviation 1/√n for n inputs, which suit tanh and the sigmoid.
    ko: 입력이 n개일 때 표준편차를 1/√n으로 하는 무작위 초깃값으로, tanh와 시그모이드에 알맞다.
  - name: {en: He initialisation, ko: He 초깃값}
    aliases: [He, Kaiming, Kaiming initialisation, He init, He 초기값, He 초기화, 카이밍]
    en: Random initial weights with standard deviation √(2/n) for n inputs, which suit ReLU.
    ko: 입력이 n개일 때 표준편차를 √(2/n)으로 하는 무작위 초깃값으로, ReLU에 알맞다.
  - name: {en: saturation, ko: 포화}
    aliases: [saturated]
    phrase: saturated
    en: The state of a sigmoid or tanh neuron whose input is so far from 0 that its slope is nearly 0.
    ko: 시그모이드나 tanh 뉴런의 입력이 0에서 너무 멀어 기울기가 거의 0이 된 상태다.
  - name: {en: vanishing gradient, ko: 기울기 소실}
    aliases: [그래디언트 소실, 경사 소실, 기울기 소멸]
    en: A gradient that shrinks in every layer on its way back, so that the first layers hardly learn.
    ko: 역전파하는 동안 층마다 기울기가 작아져 앞쪽 층이 거의 학습하지 못하는 현상이다.
  - name: {en: exploding gradient, ko: 기울기 폭발}
    aliases: [그래디언트 폭발, 기울기 폭주]
    en: A gradient that grows in every layer on its way back, so that the steps become far too large.
    ko: 역전파하는 동안 층마다 기울기가 커져 스텝이 지나치게 커지는 현상이다.

init_variance:
  - name: {en: variance, ko: 분산}
    en: The mean squared distance of values from their mean.
    ko: 값들이 평균에서 떨어진 거리를 제곱해 평균한 것이다.
  - name: {en: mean square, ko: 제곱 평균}
    en: The mean of the squares of some values, which equals their variance only if their mean is 0.
    ko: 값들의 제곱을 평균한 것으로, 평균이 0일 때만 분산과 같다.
  - name: {en: fan-in, ko: 팬인}
    en: The number of inputs that each neuron of a layer has.
    ko: 한 층의 뉴런 하나가 받는 입력의 수다.

batchnorm_demo:
  - name: {en: batch normalisation, ko: 배치 정규화}
    aliases: [batch norm, BN, 배치 노름, 배치 놈]
    en: A layer that gives each feature mean 0 and variance 1 over the mini-batch, and then applies a learned scale and shift.
    ko: 미니배치 안에서 각 특징을 평균 0, 분산 1로 맞춘 뒤 학습한 배율과 이동을 적용하는 층이다.
  - name: {en: running statistics, ko: 이동 통계량}
    aliases: [running mean, running variance]
    en: The moving averages of the mean and variance that batch normalisation collects in training, and uses in inference.
    ko: 배치 정규화가 학습하는 동안 모아 두었다가 추론에 쓰는 평균과 분산의 이동평균이다.

weight_decay:
  - name: {en: generalisation, ko: 일반화}
    aliases: [generalise, 범용 성능, 일반화 성능]
    en: A model's ability to do well on data that it was not trained on.
    ko: 학습에 쓰지 않은 데이터에서도 잘 맞히는 모델의 능력이다.
  - name: {en: overfitting, ko: 오버피팅}
    aliases: [overfit, 과적합, 과대적합]
    en: Fitting the accidents of the training data, so that the model does much worse on new data.
    ko: 훈련 데이터의 우연한 부분까지 맞추느라 새 데이터에서는 성능이 훨씬 나빠지는 현상이다.
  - name: {en: underfitting, ko: 언더피팅}
    aliases: [underfit, 과소적합]
    en: Failing to fit even the training data, because the model is too limited or too strongly regularised.
    ko: 모델이 너무 단순하거나 규제가 너무 강해서 훈련 데이터조차 맞추지 못하는 현상이다.
  - name: {en: regularisation, ko: 규제}
    aliases: [regulariser, regularise, 정칙화, 정규화, 규제화]
    en: Any change to training that is meant to improve results on new data rather than on the training data.
    ko: 훈련 데이터가 아니라 새 데이터에서의 성능을 높이려고 학습에 가하는 모든 변경이다.
  - name: {en: weight decay, ko: 가중치 감소}
    aliases: [L2, L2 penalty, L2 regularisation, 가중치 감쇠, L2 규제, L2 정규화]
    en: Regularisation that shrinks every weight a little towards 0 at each step.
    ko: 스텝마다 모든 가중치를 0 쪽으로 조금씩 줄이는 규제다.
  - name: {en: AdamW, ko: AdamW}
    aliases: [decoupled weight decay]
    en: Adam with weight decay applied directly to the weights, instead of being added to the gradient.
    ko: 가중치 감소를 기울기에 더하지 않고 가중치에 직접 적용하는 Adam이다.

dropout_overfit:
  - name: {en: dropout, ko: 드롭아웃}
    aliases: [드랍아웃, dropout ratio, dropout rate]
    en: Regularisation that sets a random fraction of a layer's outputs to 0 at each training step.
    ko: 학습의 스텝마다 층의 출력 가운데 일부를 무작위로 골라 0으로 만드는 규제다.
  - name: {en: mask, ko: 마스크}
    en: A matrix that marks which outputs dropout keeps and which it sets to 0.
    ko: 드롭아웃이 어느 출력을 남기고 어느 출력을 0으로 만드는지 표시한 행렬이다.
  - name: {en: ensemble, ko: 앙상블}
    aliases: [ensemble learning, 앙상블 학습]
    en: Several models whose predictions are averaged.
    ko: 예측을 평균해서 함께 쓰는 여러 모델이다.

hparam_random_search:
  - name: {en: hyperparameter, ko: 하이퍼파라미터}
    aliases: [hyperparameter tuning, 초매개변수, 하이퍼 매개변수]
    en: A setting, such as the learning rate, that is chosen before training instead of being learned.
    ko: 학습률처럼 학습으로 얻지 않고 학습 전에 정하는 설정값이다.
  - name: {en: random search, ko: 무작위 탐색}
    aliases: [랜덤 서치, 랜덤 탐색]
    en: Trying hyperparameters that are drawn at random from chosen ranges.
    ko: 정해 둔 범위에서 하이퍼파라미터를 무작위로 뽑아 시험하는 방법이다.
  - name: {en: grid search, ko: 격자 탐색}
    aliases: [그리드 서치, 그리드 탐색]
    en: Trying every combination of a few fixed values of each hyperparameter.
    ko: 하이퍼파라미터마다 값을 몇 개 정하고 그 모든 조합을 시험하는 방법이다.

techniques_together:
  - name: {en: optimisation, ko: 최적화}
    en: The part of learning that lowers the loss on the training data.
    ko: 학습 가운데 훈련 데이터의 손실을 낮추는 일이다.
  - name: {en: early stopping, ko: 조기 종료}
    aliases: [얼리 스토핑, 조기 중단]
    en: Ending training when the validation result stops improving, and keeping the best weights so far.
    ko: 검증 결과가 더 나아지지 않으면 학습을 끝내고 그때까지 가장 좋았던 가중치를 쓰는 방법이다.
  - name: {en: patience, ko: 대기 에폭 수}
    en: The number of epochs without improvement that early stopping waits for.
    ko: 조기 종료가 나아지지 않는 상태를 기다려 주는 에폭의 수다.
  - name: {en: data augmentation, ko: 데이터 증강}
    aliases: [augmentation, 데이터 확장]
    en: Making more training samples by changing the existing ones in ways that keep their labels, such as small shifts.
    ko: 조금 옮기는 것처럼 정답이 바뀌지 않는 변형으로 훈련 샘플을 늘리는 방법이다.
  - name: {en: ablation, ko: 제거 실험}
    aliases: [ablation study, 절제 실험, 어블레이션]
    en: An experiment that removes one part of a method, to measure what that part contributes.
    ko: 방법의 한 부분을 빼 보고 그 부분의 기여를 재는 실험이다.

conv_digits:
  - name: {en: fully connected layer, ko: 완전연결 계층}
    aliases: [fully connected, dense layer, linear layer, 완전연결층, 전결합층, 밀집층]
    phrase: fully connected
    en: A layer in which every neuron has its own weight for every input.
    ko: 모든 뉴런이 모든 입력에 대해 저마다의 가중치를 가지는 층이다.
  - name: {en: convolution, ko: 합성곱}
    aliases: [convolutional layer, conv, 컨볼루션, 콘볼루션, 합성곱 계층, 합성곱 연산]
    en: Sliding a small filter over an image, and taking a weighted sum at each position.
    ko: 작은 필터를 이미지 위에서 옮겨 가며 위치마다 가중합을 구하는 연산이다.
  - name: {en: convolutional network, ko: 합성곱 신경망}
    aliases: [CNN, convnet, convolutional neural network]
    phrase: convolutional neural network
    en: A network whose first layers are convolutions, often with pooling between them.
    ko: 앞쪽 층이 합성곱이고 그 사이에 흔히 풀링을 두는 신경망이다.
  - name: {en: filter, ko: 필터}
    aliases: [kernel, 커널]
    en: The small array of weights that a convolution applies at every position.
    ko: 합성곱이 모든 위치에 적용하는 가중치의 작은 배열이다.
  - name: {en: feature map, ko: 특징 맵}
    aliases: [특성 맵, 피처 맵]
    en: The image that is made of one filter's outputs at all positions.
    ko: 필터 하나가 모든 위치에서 낸 출력으로 이루어진 이미지다.
  - name: {en: channel, ko: 채널}
    en: One of the planes of an image, such as a colour or a feature map.
    ko: 색 하나나 특징 맵 하나처럼 이미지를 이루는 평면 하나다.
  - name: {en: weight sharing, ko: 가중치 공유}
    aliases: [parameter sharing, 매개변수 공유]
    en: Using the same weights at many positions, which needs far fewer parameters.
    ko: 같은 가중치를 여러 위치에 써서 매개변수의 수를 크게 줄이는 것이다.
  - name: {en: padding, ko: 패딩}
    aliases: [zero padding]
    en: A border of zeros around an image, which lets a filter be centred on its edge pixels.
    ko: 필터의 중심이 가장자리 픽셀에도 올 수 있도록 이미지 둘레에 0을 채운 테두리다.
  - name: {en: stride, ko: 스트라이드}
    aliases: [보폭]
    en: The number of pixels by which a filter or pooling window moves from one position to the next.
    ko: 필터나 풀링 창이 한 위치에서 다음 위치로 옮겨 가는 픽셀 수다.
  - name: {en: max pooling, ko: 최대 풀링}
    aliases: [pooling, max pool, 풀링, 맥스 풀링]
    en: Shrinking a feature map by keeping only the largest value in each small window.
    ko: 작은 창마다 가장 큰 값만 남겨 특징 맵을 줄이는 연산이다.
  - name: {en: receptive field, ko: 수용 영역}
    aliases: [수용장]
    en: The part of the input image that can affect one neuron's output.
    ko: 뉴런 하나의 출력에 영향을 줄 수 있는 입력 이미지의 영역이다.
  - name: {en: transfer learning, ko: 전이 학습}
    en: Reusing layers that were trained on one task for another.
    ko: 한 과제에서 학습한 층을 다른 과제에 다시 쓰는 방법이다.
  - name: {en: fine-tuning, ko: 미세 조정}
    aliases: [파인 튜닝]
    en: Training reused layers further on the new task, usually with a small learning rate.
    ko: 다시 쓰는 층을 새 과제에서, 보통 작은 학습률로 더 학습시키는 것이다.

residual_net:
  - name: {en: degradation problem, ko: 성능 저하 문제}
    aliases: [degradation, 열화 문제]
    en: The loss of training accuracy that a plain network suffers as it is made deeper.
    ko: 층을 그냥 쌓은 신경망이 깊어질수록 훈련 정확도가 떨어지는 현상이다.
  - name: {en: residual connection, ko: 잔차 연결}
    aliases: [skip connection, 스킵 연결]
    en: A shortcut that adds a block's input to its output.
    ko: 블록의 입력을 그 출력에 더해 주는 지름길 연결이다.
  - name: {en: residual block, ko: 잔차 블록}
    en: A few layers f with a residual connection around them, which together compute x + f(x).
    ko: 층 몇 개로 이루어진 f에 잔차 연결을 붙여 x + f(x)를 계산하는 단위다.
  - name: {en: shortcut, ko: 숏컷}
    aliases: [지름길, 쇼트컷]
    en: The path that carries a residual block's input around its layers.
    ko: 잔차 블록의 입력을 블록의 층을 건너뛰어 전달하는 경로다.
  - name: {en: global average pooling, ko: 전역 평균 풀링}
    aliases: [글로벌 평균 풀링]
    en: Replacing each channel by its mean over the whole image.
    ko: 각 채널을 이미지 전체에 걸친 평균 하나로 바꾸는 연산이다.
  - name: {en: residual network, ko: 잔차 신경망}
    aliases: [ResNet, 레즈넷, 잔차 네트워크]
    en: A network that is built from residual blocks, and so can be trained at great depth.
    ko: 잔차 블록을 쌓아 만들어 아주 깊어도 학습할 수 있는 신경망이다.
