"""PyTorch at its quickest on a CPU: fused optimizers, in-place ReLU, and no DataLoader."""

from typing import Any

import torch
from experiment import FILTER_SIDE, SIDE, Images, Recipe


class ResidualStage(torch.nn.Module):
    def __init__(self, convolutions: list[tuple[int, int, int]]) -> None:
        super().__init__()
        self.parts = torch.nn.ModuleList()
        for inputs, outputs, stride in convolutions:
            convolution = torch.nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
            torch.nn.init.kaiming_normal_(convolution.weight)
            self.parts.append(torch.nn.Sequential(convolution, torch.nn.BatchNorm2d(outputs)))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        h = torch.relu_(self.parts[0](x))
        return torch.relu_(self.parts[2](torch.relu_(self.parts[1](h))).add_(h))


class Peer:
    def __init__(self, train: Images, check: Images) -> None:
        torch.set_flush_denormal(True)
        self.pixels, self.labels = torch.tensor(train.pixels), torch.tensor(train.labels).long()
        self.check_pixels, self.check_labels = torch.tensor(check.pixels), torch.tensor(check.labels)

    @staticmethod
    def build(recipe: Recipe) -> torch.nn.Sequential:
        model = torch.nn.Sequential()
        for inputs, outputs in recipe.get_channels():
            convolution = torch.nn.Conv2d(inputs, outputs, FILTER_SIDE)
            convolution.weight.data.normal_(0, recipe.get_scale(inputs * FILTER_SIDE**2))
            assert convolution.bias is not None
            convolution.bias.data.zero_()
            model.extend([convolution, torch.nn.MaxPool2d(2), torch.nn.ReLU(inplace=True)])
        if convolutions := recipe.get_stage_convolutions():
            model.extend([ResidualStage(convolutions[i : i + 3]) for i in range(0, len(convolutions), 3)])
            model.append(torch.nn.AdaptiveAvgPool2d(1))
        if recipe.is_convolutional():
            model.insert(0, torch.nn.Unflatten(1, (1, SIDE, SIDE))).append(torch.nn.Flatten())
            model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]  # documented, but untyped
        for i, (inputs, outputs) in enumerate(recipe.get_shapes()):
            if i > 0:
                if recipe.batch_norm:
                    model.append(torch.nn.BatchNorm1d(inputs))
                model.append(torch.nn.ReLU(inplace=True))
                if recipe.dropout > 0:
                    model.append(torch.nn.Dropout(recipe.dropout))
            linear = torch.nn.Linear(inputs, outputs)
            linear.weight.data.normal_(0, recipe.get_scale(inputs))
            linear.bias.data.zero_()
            model.append(linear)
        return model

    def train_and_evaluate(self, recipe: Recipe, seed: int) -> float:
        torch.manual_seed(seed)
        model = self.build(recipe)
        settings: dict[str, Any] = {"lr": recipe.rate, "weight_decay": recipe.decay, "fused": True}
        if recipe.optimizer in ("SGD", "Momentum"):
            momentum = 0.9 if recipe.optimizer == "Momentum" else 0
            optimizer = torch.optim.SGD(model.parameters(), momentum=momentum, **settings)
        else:
            optimizer = getattr(torch.optim, recipe.optimizer.capitalize())(model.parameters(), **settings)
        correct_count = 0
        for _ in range(recipe.epochs):
            model.train()
            for batch in torch.randperm(recipe.train).split(recipe.batch)[: recipe.train // recipe.batch]:
                scores = model(torch.index_select(self.pixels, 0, batch))
                torch.nn.functional.cross_entropy(scores, self.labels[batch]).backward()
                optimizer.step()
                optimizer.zero_grad()
            with torch.inference_mode():
                parts = self.check_pixels.split(recipe.get_evaluation_batch_size())
                scores = torch.cat([model.eval()(part) for part in parts])
                correct_count = int(scores.argmax(dim=1).eq(self.check_labels).sum())
        return correct_count / recipe.check
