FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o out/warren ./cmd/sshd
RUN mkdir out/data

FROM scratch
COPY --from=build /src/out/warren /warren
# A new volume takes its owner from this directory.
COPY --from=build --chown=65532:65532 /src/out/data /data
USER 65532:65532
ENV WARREN_DATA=/data
VOLUME /data
EXPOSE 2222 8080
HEALTHCHECK --interval=30s --timeout=10s CMD ["/warren", "--health-check"]
ENTRYPOINT ["/warren"]
